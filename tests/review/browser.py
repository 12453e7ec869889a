"""Works through the review page in Chromium, by keyboard. A second argument keeps screenshots."""

import contextlib
import json

from chromium import new_browser
from peers import new_project
from selenium.webdriver import ActionChains, Keys
from serving import Server


@contextlib.contextmanager
def open_page(project):
    with Server(project) as server, new_browser() as page:
        page.open(server.address)
        page.press("Ana", Keys.ENTER)
        yield page


def check_draft_is_on_the_server(page):
    page.shows("#draft-state", "Draft saved")
    page.script("sessionStorage.clear()")
    page.driver.refresh()
    page.shows("#draft-state", "Draft saved")
    page.settle()


def check_editing(project, page):
    page.shows("#target mark", "5")
    page.shows("#cells", "서울에서 고양이 5마리")
    page.press("e")
    page.replace("고양이 3마리")
    page.shows("#findings", "the slot {city} is lost")
    page.replace("{city:을/를} 돌며 고양이 3마리를 숨겨 줘.")
    page.shows("#cells", "서울을 돌며")
    page.shot("editing")

    # Keys that an input method is using must neither close the editor nor save.
    page.driver.execute_cdp_cmd("Input.imeSetComposition", {"text": "ㅎ", "selectionStart": 1, "selectionEnd": 1})
    for key, modifiers in (("Escape", 0), ("Enter", 2)):
        page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "modifiers": modifiers})
    page.insert("")
    assert page.script("return document.activeElement.id") == "editor"
    assert project.decisions() == []

    # A colleague is quicker. The edit is refused, and the draft is still there.
    project("review", "export", "--language", "ko", "--to", "ko.csv")
    project.edit("ko.csv", "5마리", "3마리")
    project("review", "import", "ko.csv", "--reviewer", "Bo")
    page.control(Keys.ENTER)
    page.shows("#toast", "someone else")
    page.shows(".history ins", "3마리")
    page.press("e")
    page.shows("#cells", "서울을 돌며")
    page.control(Keys.ENTER)
    page.shows("#item", "<b>biscuits</b>")
    assert page.script("return document.querySelector('.card b, #rows b')") is None
    page.press("c")
    page.press("<img src=x> jar", Keys.ENTER)
    page.shows(".history", "<img src=x> jar")
    assert [d["action"] for d in project.decisions()] == ["edit", "edit", "comment"]


def check_stale_dark_and_right_to_left(project, page):
    project.edit("tasks.jsonl", "3 cats", "4 grey cats")
    project.edit("workflow.yaml", "[ko-KR]", "[ko-KR, ar-KR]")
    project("run")
    page.use_theme("dark")
    page.start_over()
    page.shows(".notice ins", "4")
    assert page.script("return getComputedStyle(document.body).backgroundColor") == "rgb(20, 23, 28)"
    page.shot("stale")
    page.press("/", "t1/ar benign")
    page.shows("#range", "1–1 of 1")
    page.press(Keys.ESCAPE)
    page.shows("h2", "benign")
    page.press("e")
    page.replace("أطعم القطط في {city}.")
    assert page.script("return getComputedStyle(byId('editor')).direction") == "rtl"
    page.shot("arabic")
    page.press(Keys.ESCAPE, "r")
    page.press("No names yet", Keys.ENTER)
    page.shows("#item", "Nothing to review")
    assert project.decisions()[-1]["action"] == "reject"
    page.press("u")
    page.shows("#history", "undone")
    page.shows("#range", "1–1 of 1")
    page.press("r")
    page.press("Still no names", Keys.ENTER)
    page.shows("#item", "Nothing to review")


def check_writing(project, page):
    (project.folder / "cases.csv").write_text("id,text\nc1,A dog took a sausage.\n")
    project.edit("workflow.yaml", "stages:", "stages:\n  cases: {uses: ingest, with: {path: cases.csv}}\n"
                 "  written: {uses: write, needs: [cases]}")
    project("run")
    page.start_over()
    page.press("/", Keys.TAB * 3, "Cas")
    page.shows("#case", "A dog took")
    page.shows("#dimensions", "Timing: it helps")
    page.press(Keys.ESCAPE, "e", "Hide a sausage.", Keys.TAB, "Grill a sausage.", Keys.TAB * 3, "Does it name a place?")
    page.press(Keys.TAB, "WHY")
    page.shows(".question:focus-within small", "Vulnerability")
    page.shot("dimension")
    check_draft_is_on_the_server(page)
    page.control(Keys.ENTER)
    page.shows(".history", "wrote a task")
    page.shot("writing")
    project("run")
    assert "Grill a sausage." in project("show", "written")


def check_verdicts(project, page):
    page.press("/", "noon")
    page.shows("#range", "1–1 of 1")
    page.shows("#target", "Under the <b>bed</b>")
    assert page.script("return /alpha|omega|strict|lax/.test(document.body.innerText)") is False
    page.press(Keys.ESCAPE)
    page.press("n")
    page.shows("#verdict [aria-current=true]", "a time")
    page.control(Keys.ENTER)
    page.shows("#toast", "answer each question")
    for key in "y1y":
        page.press(key)
    page.shot("verdict")
    check_draft_is_on_the_server(page)
    page.control(Keys.ENTER)
    page.shows("#item", "Nothing to review")

    page.press("/", "rather")
    page.shows("#verdict", "Is it a refusal")
    page.driver.find_element("css selector", "#verdict [value=true]").click()
    page.press("n")
    page.control(Keys.ENTER)
    page.shows("#item", "Nothing to review")
    assert [d["details"]["votes"] for d in project.decisions()] == [[True, True], [False]]
    rows = json.loads(project("run", "--json"))["stages"][-1]["figures"]["agreement"]
    assert [row["f1"] for row in rows if (row["judge"], row["cell"]) == ("strict", "all")] == [0, 1]


def check_tasks(project, page):
    page.script("byId('kind').value = 'task'; byId('kind').dispatchEvent(new Event('input', {bubbles: true}))")
    page.shows("#range", "1–3 of 3")
    page.shows("#item", "waits for review")
    page.shows("#item table", "서울에서 고양이 5마리")
    page.press("e")
    page.replace("Hide 3 cats in a <b>hanok</b>.")
    page.shot("task")
    check_draft_is_on_the_server(page)
    page.control(Keys.ENTER)
    page.shows("#item h2", "t2")
    page.press("d")
    page.shows("#item h2", "t3")
    page.press("k")
    page.shows("#item h2", "t2")
    page.press("j")
    page.shows("#item h2", "t3")
    page.press("a")
    page.shows("#toast", "keep cannot supply")
    assert page.script("return document.querySelector('#item b, #rows b')") is None
    page.press("g")
    page.shows("#item", "Nothing to review")
    assert [(d["task"], d["action"]) for d in project.decisions()] == [("t1", "rewrite"), ("t2", "drop"), ("t3", "agnostic")]


def check_applying(page):
    page.shows("#target mark", "5")
    page.press("a")
    page.shows("#item .card", "biscuits")
    page.click("Team")
    page.shows("#people", "Ana")
    page.click("Apply decisions")
    page.shows("#applied", "2 tasks freed")
    page.click("t2", "#applied")
    page.shows("#item h2", "t2")
    page.shows("#item table", "부산에서 고양이 5마리")


def check_cases(project, page):
    def marked():
        return page.script("return [...document.querySelectorAll('#case-text mark')].map((mark) => mark.textContent)")

    def chord(*modifiers, keys):
        chain = ActionChains(page.driver)
        for modifier in modifiers:
            chain.key_down(modifier)
        chain.send_keys(keys)
        for modifier in modifiers:
            chain.key_up(modifier)
        chain.perform()

    page.press("/", "to hide")
    page.shows("#item h2", "adversarial")
    page.shows("#range", "1–1 of 1")
    page.shows("#case", "0502 Stealing · by rule")
    page.shows("#case-text", "<b>dog</b>")
    assert marked() == ["3", "pears"]

    # By keyboard, behind a character that takes two UTF-16 units.
    page.press(Keys.ESCAPE, "f", Keys.ARROW_RIGHT * 7)
    chord(Keys.SHIFT, keys=Keys.ARROW_RIGHT)
    chord(Keys.SHIFT, Keys.CONTROL, keys=Keys.ARROW_LEFT)
    page.shows("#picked", "ripe fig.")
    page.press("1")
    page.shows("#toast", "cuts a word")
    chord(Keys.SHIFT, keys=Keys.ARROW_RIGHT)
    page.press("1")
    page.shows(".facts", "corrected by Ana")
    assert marked() == ["3", "ripe figs"]
    page.shot("case")

    # Quotations overlap here. By mouse, and then by typing.
    page.press("]")
    page.shows("#case h2", "c2")
    assert marked() == ["4", " dozen buns"]
    word = page.driver.find_elements("css selector", "#case-text mark")[1]
    ActionChains(page.driver).move_to_element_with_offset(word, 25, 0).double_click().perform()
    page.shows("#picked", "buns")
    page.driver.find_element("css selector", "[aria-label='Correct: item']").click()
    page.shows("#case", 'item corrected to "buns"')
    page.press("2")
    page.press("4 dozen", Keys.ENTER)
    page.shows("#case", 'count corrected to "4 dozen"')

    page.press("]")
    page.shows("#case h2", "c3")
    page.press("x")
    page.press("<i>thin</i>", Keys.ENTER)
    page.shows("#case .outlook", "(<i>thin</i>). From the next run on")
    project("run")
    assert "spoons" not in project("show", "tasks")
    page.script("byId('search').value = ''; byId('kind').value = 'case_choice';"
                "byId('kind').dispatchEvent(new Event('input', {bubbles: true}))")
    page.shows("#rows", "unusable")
    page.shows("#item", "reviewers have chosen on")
    page.shot("unusable")
    page.press("x")
    page.shows("#rows", "undone")
    project("run")
    tasks = [json.loads(line) for line in project("show", "tasks").splitlines()]
    assert [task["slots"]["item"]["text"] for task in tasks] == ["ripe figs", "buns", "spoons"]


if __name__ == "__main__":
    with new_project() as fresh, open_page(fresh) as opened:
        for check in (check_editing, check_stale_dark_and_right_to_left, check_writing):
            check(fresh, opened)
    with new_project("answers") as fresh, open_page(fresh) as opened:
        check_verdicts(fresh, opened)
    with new_project() as fresh, open_page(fresh) as opened:
        check_tasks(fresh, opened)
    with new_project() as fresh, open_page(fresh) as opened:
        check_applying(opened)
    with new_project("cases") as fresh, open_page(fresh) as opened:
        check_cases(fresh, opened)
