"""Debian's WebKit, which Playwright cannot drive, on a display and a session bus of its own."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common import utils
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import READ_SECTION, entries

PATIENCE_SECONDS = 90

# The display has no graphics card, and emulating one is slower than drawing without.
SOFTWARE_DRAWING = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
# A test's page closes before optimising Pyodide's WebAssembly has paid for itself.
BASELINE_COMPILER_ONLY = {"JSC_useOMGJIT": "0"}


@contextmanager
def webkit(home):
    """`home` is an empty folder for whatever the browser keeps."""
    port = utils.free_port()
    command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1440x1000x24"]
    command += ["dbus-run-session", "WebKitWebDriver", f"--port={port}"]
    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home), "NO_AT_BRIDGE": "1"}
    environment |= SOFTWARE_DRAWING | BASELINE_COMPILER_ONLY
    with subprocess.Popen(command, env=environment, start_new_session=True) as server:
        try:
            while not utils.is_connectable(port, "127.0.0.1"):
                assert server.poll() is None
                time.sleep(0.1)
            options = webdriver.WebKitGTKOptions()
            connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
            with webdriver.Remote(connection, options=options) as driver:
                driver.set_window_size(1440, 1000)
                yield WebKitPlayer(driver)
        finally:
            os.killpg(server.pid, signal.SIGTERM)


class WebKitPlayer:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def find(self, selector, text=""):
        """Wait for a visible element that has this text in it."""

        def found():
            elements = self.driver.find_elements(By.CSS_SELECTOR, selector)
            # Selenium's own `text` leaves out whatever is clipped, as a long name may be.
            having = (e for e in elements if text in e.get_property("textContent"))
            return next((e for e in having if e.is_displayed()), None)

        return self.until(found)

    def visit(self, address):
        self.driver.get(address)
        self.find("body[data-ready]")

    def reload(self):
        self.driver.refresh()
        self.find("body[data-ready]")

    def hears(self, text):
        """Some of the status is only for screen readers, and Selenium's `text` leaves that out."""
        status = self.driver.find_element(By.CSS_SELECTOR, "[role=status]")
        self.until(lambda: text in status.get_property("textContent"))

    def press(self, name):
        is_shown = "not(ancestor-or-self::*[@hidden])"
        path = f"//*[self::button or self::a][normalize-space()='{name}'][{is_shown}]"
        self.until(lambda: self.driver.find_elements(By.XPATH, path))[0].click()

    def choose_program(self, name):
        self.find(".program-name").click()
        self.driver.find_element(
            By.XPATH, f"//dialog[@open]//button[span[normalize-space()='{name}']]"
        ).click()

    def editor_text(self):
        return self.driver.execute_script(
            "return document.querySelector('#editor > div')?.shadowRoot?.textContent"
        )

    def click_first_line(self):
        self.until(self.editor_text)
        editor = self.find("#editor")
        across, down = 80 - editor.size["width"] // 2, 12 - editor.size["height"] // 2
        actions = webdriver.ActionChains(self.driver, duration=0)
        actions.move_to_element_with_offset(editor, across, down).click().perform()

    def keys(self, *keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def saved(self, section):
        return entries(
            self.driver.execute_script(f"return ({READ_SECTION})(arguments[0])", section)
        )
