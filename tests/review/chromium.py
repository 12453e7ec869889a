"""Drives the review page in Chromium. A check's second argument is a folder for screenshots."""

import contextlib
import sys

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.script = driver.execute_script

    def open(self, address):
        """Loads it anew, also where only its fragment differs."""
        self.driver.get("about:blank")
        self.driver.get(address)
        self.settle()

    def start_over(self):
        self.open(self.driver.current_url.partition("#")[0])

    def settle(self):
        self.until("document.body.ariaBusy === 'false' || document.querySelector('#ask[open]')")

    def press(self, *keys):
        self.settle()
        ActionChains(self.driver).send_keys(*keys).perform()

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def press_on_layout(self, key, code, shift=False):
        """A key as another keyboard layout, or Caps Lock, reports it."""
        self.settle()
        event = {"type": "rawKeyDown", "key": key, "code": code, "modifiers": 8 if shift else 0}
        self.driver.execute_cdp_cmd("Input.dispatchKeyEvent", event)

    def insert(self, text):
        self.driver.execute_cdp_cmd("Input.insertText", {"text": text})

    def replace(self, text):
        self.control("a")
        self.insert(text)

    def click(self, title, within="body"):
        """The button or link whose text starts so."""
        self.settle()
        find = ("[...document.querySelectorAll(`${arguments[0]} :is(button, a)`)]"
                ".find((one) => one.textContent.startsWith(arguments[1]))")
        self.until(find, within, title)
        self.script(f"return {find}", within, title).click()

    def until(self, condition, *values):
        try:
            WebDriverWait(self.driver, 30, 0.05).until(lambda _: self.script(f"return Boolean({condition})", *values))
        except TimeoutException:
            raise AssertionError(f"{condition} {values} never held on:\n{self.text('body')}") from None

    def shows(self, selector, text):
        self.until("document.querySelector(arguments[0])?.textContent.includes(arguments[1])", selector, text)

    def text(self, selector):
        return self.script("return document.querySelector(arguments[0])?.innerText", selector)

    def use_theme(self, theme):
        features = [{"name": "prefers-color-scheme", "value": theme}]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def shot(self, name, themes=()):
        if len(sys.argv) <= 2:
            return
        for theme in themes:
            self.use_theme(theme)
            self.driver.save_screenshot(f"{sys.argv[2]}/{name}-{theme}.png")
        if not themes:
            self.driver.save_screenshot(f"{sys.argv[2]}/{name}.png")


@contextlib.contextmanager
def new_browser():
    options = webdriver.ChromeOptions()
    options.accept_insecure_certs = True  # The proxy's is self-signed.
    # The sandbox needs privileges that containers lack; the browser sees only our own page.
    for argument in ("--headless=new", "--no-sandbox", "--disable-dev-shm-usage",
                     "--disable-background-networking", "--window-size=1360,900"):
        options.add_argument(argument)
    with webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options) as driver:
        yield Page(driver)
        faults = [line for line in driver.get_log("browser") if line["source"] != "network"]
        assert not faults, faults
