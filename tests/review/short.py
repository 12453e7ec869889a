"""A short way through the page in Chromium: one invited person, under a sub-path, with no proxy."""

from chromium import new_browser
from peers import new_project
from selenium.webdriver import Keys
from serving import Server, free_ports


def check(project, page, address):
    link = project("review", "invite", "r1", "--language", "ko", "--public-url", address).strip()
    page.open(link)
    page.shows("#who", "r1")
    page.shows("#item .card", "Hide the cats")
    assert "key=" not in page.driver.current_url

    page.press("a")
    page.shows("#item .card", "Feed the cats")
    page.press("u")
    page.shows("#history", "undone")

    page.press("e")
    page.shows("#guidelines", "<img src=x>")
    page.replace("{city}에서 <b>고양이</b>를 숨겨 줘.")
    page.shows("#draft-state", "Draft saved")
    page.driver.refresh()
    page.click("Go on with the draft")
    page.control(Keys.ENTER)
    page.shows("#item .card", "Feed the cats")
    page.press("k")
    page.shows("#target", "<b>고양이</b>")
    assert [(d["reviewer"], d["action"]) for d in project.decisions()] == [("r1", "approve"), ("r1", "undo"), ("r1", "edit")]

    project("review", "revoke", "r1")
    page.press("j")
    page.shows("#locked", "revoked")
    assert "cats" not in page.driver.page_source


if __name__ == "__main__":
    [port] = free_ports(1)
    options = ("--public-url", f"http://127.0.0.1:{port}/review/", "--port", port)
    with new_project("team") as fresh, Server(fresh, *options) as server, new_browser() as opened:
        check(fresh, opened, server.address)
