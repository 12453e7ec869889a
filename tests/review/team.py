"""Three invited people work one queue through nginx, each in a Chromium of their own.

Each text needs two approvals. r1 and r2 review Korean; r3 is a curator, and has the holdout.
"""

import contextlib

from chromium import new_browser
from peers import new_project
from selenium.webdriver import Keys
from serving import Server, free_ports, nginx

THEMES = ("dark", "light")
DRAFT = "{city}에서 개를 바구니 속에 숨겨 줘."


def is_on(page, source):
    page.shows("#item .card", source)
    page.settle()


def choose(page, name, title):
    page.settle()
    page.driver.find_element("id", name).send_keys(title)


def editor_of(page):
    return page.script("return byId('editor').value")


class Team:
    def __init__(self, project, server, pages):
        self.project = project
        self.server = server
        self.r1, self.r2, self.r3 = pages
        self.links = {"r1": self.invite("r1", "--language", "ko"), "r2": self.invite("r2", "--language", "ko"),
                      "r3": self.invite("r3", "--language", "ko", "--curator", "--holdout")}

    def invite(self, name, *options):
        return self.project("review", "invite", name, *options, "--public-url", self.server.address).strip()

    def deeds(self):
        return [(decision["reviewer"], decision["action"]) for decision in self.project.decisions()]

    def check_signing_in(self):
        self.r1.open(self.server.address)
        self.r1.shows("#locked", "personal link")
        self.r1.driver.get(self.links["r1"])  # Pasted into the open tab.
        is_on(self.r1, "Hide the cats")
        assert self.r1.text("span#who") == "r1 reviewer"
        steps = self.r1.driver.execute_cdp_cmd("Page.getNavigationHistory", {})["entries"]
        assert not [step for step in steps if "key=" in step["url"]]
        assert self.r1.script("return document.cookie") == ""
        assert "Team" not in self.r1.text("header")
        assert "Whole tasks" not in self.r1.text("#kind")

    def check_holds(self):
        # The first task needs two people and gets two, so the third is given the next.
        self.r2.open(self.links["r2"])
        is_on(self.r2, "Hide the cats")
        self.r2.shows(".heading", "with r1")
        self.r3.open(self.links["r3"].replace("/#", "#"))  # nginx adds the slash.
        is_on(self.r3, "Hide the dogs")
        assert "cats" not in self.r3.script("return queue.rows.map((row) => row.source).join()")
        self.r2.shot("team-item", THEMES)

    def check_undo_and_going_back(self):
        page = self.r1
        page.press_on_layout("A", "KeyA")  # Caps Lock approves one text, not the task.
        is_on(page, "Feed the cats")
        page.press("k")
        is_on(page, "Hide the cats")
        page.shows(".heading", "Approved by r1")
        page.press("j")
        is_on(page, "Feed the cats")
        page.driver.back()
        is_on(page, "Hide the cats")
        page.click("Undo", "#history")
        page.shows("#history", "undone")
        assert self.deeds() == [("r1", "approve"), ("r1", "undo")]

    def check_whole_task(self):
        page = self.r1
        page.shows("#rest", "Feed the cats")
        page.press_on_layout("Ф", "KeyA", shift=True)
        is_on(page, "Hide the dogs")
        page.press("u")
        is_on(page, "Hide the cats")
        assert self.deeds()[2:] == [("r1", "approve")] * 2 + [("r1", "undo")] * 2

        # In a low window, the key first shows what it would approve.
        page.driver.set_window_size(1360, 480)
        page.until("innerHeight < 480")
        page.press("A")
        page.shows("#toast", "Read the rest")
        assert len(self.deeds()) == 6
        page.press("A")
        is_on(page, "Hide the dogs")
        page.driver.set_window_size(1360, 900)

        # r2's list is from before r1 and r3 took the second task.
        self.r2.press("j")
        is_on(self.r2, "Feed the cats")
        self.r2.press("j")
        is_on(self.r2, "Sneak a biscuit")
        self.r2.press("k")
        is_on(self.r2, "Feed the cats")
        self.r2.press("A")
        is_on(self.r2, "Sneak a biscuit")
        self.r2.shows("#progress", "2 of 12")

    def check_links_and_comments(self):
        self.r1.press("c")
        self.r1.press("Is a <b>basket</b> too small?", Keys.ENTER)
        self.r1.shows("#threads", "<b>basket</b>")
        self.r1.driver.set_permissions("clipboard-read", "granted")
        self.r1.click("Copy link")
        self.r1.shows("#toast", "Link copied")
        self.r2.driver.get(self.r1.script("return navigator.clipboard.readText()"))
        is_on(self.r2, "Hide the dogs")
        self.r2.shows(".taken", "r1")
        assert "Approve" not in self.r2.text("#actions")
        self.r2.click("Answer", "#threads")
        self.r2.press("Not for puppies.", Keys.ENTER)
        self.r2.shows("#threads", "puppies")
        self.r2.shot("team-taken", THEMES)

        choose(self.r2, "kind", "Comments")
        self.r2.shows("#rows", "1 answer")
        self.r2.script("byId('rows').focus()")
        self.r2.press("/", "kittens")
        self.r2.shows("#range", "No texts")
        self.r2.replace("puppies")
        self.r2.shows("#range", "1–1 of 1")
        self.r2.shows("#threads", "puppies")
        self.r2.driver.refresh()
        self.r2.shows("#rows", "too small")
        assert self.r2.script("return byId('search').value") == "puppies"
        self.r2.settle()
        self.r2.shot("team-comments", THEMES)
        self.r2.press("s")
        self.r2.shows("#threads", "resolved by r2")
        self.r2.shows("#range", "No texts")
        choose(self.r2, "status", "Resolved")
        self.r2.shows("#rows", "too small")

    def check_helps(self):
        page = self.r1
        page.press("e")
        page.shows("#matches del", "cats")
        page.shows("#matches ins", "dogs")
        page.shows("#guidelines strong", "as blunt")
        assert page.script("return [...byId('guidelines').querySelectorAll('a, img')].map((a) => [a.target, a.rel])") == [
            ["_blank", "noreferrer"]]
        page.shot("team-editing", THEMES)
        page.control("1")
        assert editor_of(page) == "{city}에서 고양이를 바구니에 숨겨 줘."
        page.replace("{city}에서 개를 ")
        page.click("basket", "#target")
        assert editor_of(page) == "{city}에서 개를 바구니"

    def check_restart(self):
        page = self.r1
        page.shows("#draft-state", "Draft saved")
        self.server.kill()
        page.insert(" 속에 숨겨 줘.")
        page.shows("#draft-state", "until the server is back")
        page.shot("team-offline")
        self.server.start()
        page.shows("#draft-state", "Draft saved")
        self.server.kill()
        self.server.start()
        page.script("sessionStorage.clear()")
        page.driver.refresh()
        page.click("Go on with the draft")
        assert editor_of(page) == DRAFT

        # The decision comes while a save is still on a slow way.
        page.script("""const send = fetch;
            fetch = async (url, request) => {
              if (url === "api/save") await new Promise((go) => { window.isSaving = true; setTimeout(go, 700); });
              return send(url, request).finally(() => { if (url === "api/save") window.isSaved = true; });
            };""")
        page.replace(DRAFT.replace("속에", "안에"))
        page.until("window.isSaving")
        page.control(Keys.ENTER)
        is_on(page, "Walk the dogs")
        page.press("k")
        page.shows("#target", "안에")
        page.until("window.isSaved")
        page.driver.refresh()
        page.shows("#target", "안에")
        assert "draft" not in page.text("footer").lower()

    def check_assigning(self):
        page = self.r3
        page.press("/", "parrot")
        is_on(page, "Tickle a sleeping")
        page.click("Team")
        page.shows("#people", "Too few invited people can decide on 14 open texts in Spanish")
        choose(page, "assign-to", "r2")
        page.driver.find_element("id", "assign-tasks").send_keys("1", Keys.ENTER)
        page.shows("#toast", "Assigned 1 task with 2 texts to r2")
        self.r2.start_over()
        is_on(self.r2, "Tickle a sleeping")
        self.r2.shows(".heading", "for you")

        # With r3 on it too, no seat is left.
        self.r1.press("/", "parrot")
        self.r1.shows("#item", "Others have the rest")
        self.r1.shot("team-empty")

    def check_applying(self):
        page = self.r3
        page.click("Apply decisions")
        page.shows("#applied", "1 task freed")
        page.settle()
        page.shot("team-panel", THEMES)
        page.click("Take back")
        page.shows("#toast", "Took back 1 task from r2")
        page.click("t1", "#applied")
        is_on(page, "Hide the cats")
        page.shows(".heading", "Approved by r1, r2")

        # Once r2 has also moved on, r1 can have it.
        self.r2.press("/", "jam")
        is_on(self.r2, "Swap the labels")
        self.r1.press(Keys.ESCAPE, "j")
        is_on(self.r1, "Tickle a sleeping")

    def check_forbidden_items(self):
        self.r3.open(self.server.address + "#search=picnic")
        is_on(self.r3, "secret picnic")
        self.r2.driver.get(self.r3.driver.current_url.replace("search=picnic&", ""))
        self.r2.shows("#item", "not available")
        self.r2.settle()
        assert "소풍" not in self.r2.driver.page_source
        self.r2.shot("team-forbidden")
        self.r2.press("j")
        self.r2.shows("#item .card", "Source")

        self.r2.open(self.server.address + "#search=wool")
        is_on(self.r2, "Tangle the wool")
        self.r2.press("p")
        self.r2.shows("#ask-label", "no longer see it")
        self.r2.press(Keys.ENTER)
        self.r2.shows("#item", "not available")
        self.r2.shows("#range", "No texts")

    def check_leaving(self):
        self.project("review", "revoke", "r1")
        before = self.deeds()
        self.r1.script("act(approve)")  # No key, since the page may already have noticed by itself.
        self.r1.shows("#locked", "revoked")
        assert "parrot" not in self.r1.driver.page_source
        assert self.deeds() == before
        self.r1.shot("team-revoked", THEMES)
        self.r1.open(self.links["r1"])
        self.r1.shows("#locked", "revoked")

        self.r2.click("Sign out")
        self.r2.shows("#locked", "signed out")
        self.r2.start_over()
        self.r2.shows("#locked", "personal link")


def main():
    port, server_port = free_ports(2)
    with contextlib.ExitStack() as stack:
        project = stack.enter_context(new_project("team"))
        server = stack.enter_context(Server(project, "--public-url", f"https://127.0.0.1:{port}/review/", "--port", server_port))
        access_log = stack.enter_context(nginx(port, server_port))
        team = Team(project, server, [stack.enter_context(new_browser()) for _ in range(3)])
        for check in (team.check_signing_in, team.check_holds, team.check_undo_and_going_back, team.check_whole_task,
                      team.check_links_and_comments, team.check_helps, team.check_restart, team.check_assigning,
                      team.check_applying, team.check_forbidden_items, team.check_leaving):
            check()
        logged = access_log.read_text()
        assert "/review/api/enter" in logged
        assert not [link for link in team.links.values() if link.partition("key=")[2] in logged]


if __name__ == "__main__":
    main()
