"""An ordinary Firefox on the page. Playwright drives only its own build, so this is Selenium."""

import socket
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.interaction import POINTER_TOUCH
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.tab import PATIENCE_MS


def _loopback_only(closed_port):
    """Firefox sends all but loopback to its proxy, and this one takes no connection."""
    return {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": closed_port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": closed_port,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,  # No DNS over HTTPS.
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }


@contextmanager
def running_firefox(program, geckodriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.enable_bidi = True
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for preference, value in _loopback_only(closed.getsockname()[1]).items():
            options.set_preference(preference, value)
        # Given both programs, Selenium downloads nothing.
        with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
            yield driver


class FirefoxTab:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site
        self.complaints = []
        driver.script.add_javascript_error_handler(lambda error: self.complaints.append(error.text))
        driver.script.add_console_message_handler(self._note_message)

    def _note_message(self, message):
        if message.level in ("error", "warn"):
            self.complaints.append(message.text)

    def _until(self, condition, awaited):
        wait = WebDriverWait(
            self.driver, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException]
        )
        return wait.until(lambda _: condition(), f"waiting for {awaited}")

    def _all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self._until(lambda: self._all(selector), selector)[0]

    def control(self, name, among="main :is(button, input, select, textarea)"):
        """By the name that Firefox itself gives to a screen reader."""

        def named():
            return [c for c in self._all(among) if c.accessible_name == name and c.is_enabled()]

        return self._until(named, name)[0]

    def expect_text(self, selector, text):
        self._until(lambda: any(text in each.text for each in self._all(selector)), text)

    def expect_rows(self, count):
        rows = "[aria-label='Rows played'] > li"
        self._until(lambda: len(self._all(rows)) == count, f"{count} rows")

    def set_size(self, width, height):
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": height}
        )

    def forget(self):
        """Leaves the page, and all that it stored."""
        self.driver.get(f"{self.site.url}/web/styles/theme.css")
        self.driver.execute_script("localStorage.clear()")

    def visit(self, address=""):
        self.driver.get(f"{self.site.url}/#/{address}")
        self.find("main[aria-busy=false]")

    def reload(self):
        self.driver.refresh()
        self.find("main[aria-busy=false]")

    def press(self, name):
        self.control(name).click()

    def tap(self, control):
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", control)
        actions = ActionBuilder(self.driver, PointerInput(POINTER_TOUCH, "finger"), duration=0)
        actions.pointer_action.move_to(control).pointer_down().pointer_up()
        actions.perform()

    def type(self, *keys):
        self.find(".current .pegs[aria-busy=false]")
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def guess(self, *guesses):
        for count, text in enumerate(guesses, start=1):
            self.type(text, webdriver.Keys.ENTER)
            self.expect_rows(count)

    def board_id(self):
        """Of the game or match, once its board is shown."""
        self.find(".slot")
        return self.driver.current_url.rpartition("/")[2]
