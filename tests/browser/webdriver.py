"""Firefox and WebKit on the page, through Selenium. Playwright drives only its own builds of them.

Neither browser can reach anything but loopback: each sends its other requests to a proxy that
accepts no connection.
"""

import os
import socket
import subprocess
import warnings
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.interaction import POINTER_TOUCH
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.tab import PATIENCE_MS

# Without animations, WebKit tells the page that the user prefers reduced motion.
_GTK_SETTINGS = "[Settings]\ngtk-enable-animations = false\n"
# The browser's toolbar would otherwise keep the window wider than a phone.
_GTK_STYLES = "* { min-width: 0; padding: 0; margin: 0; }"

# The list is in sessionStorage, so that it outlasts a reload.
_NOTE_COMPLAINTS = """
  if (window.noteComplaint) return;
  window.noteComplaint = (...parts) => {
    const noted = JSON.parse(sessionStorage.complaints ?? "[]");
    sessionStorage.complaints = JSON.stringify([...noted, parts.join(" ")]);
  };
  console.error = console.warn = noteComplaint;
  addEventListener("error", (event) => noteComplaint(event.message));
  addEventListener("unhandledrejection", (event) => noteComplaint(event.reason));
  addEventListener("securitypolicyviolation", (event) => noteComplaint(event.violatedDirective));
"""
_TAKE_COMPLAINTS = """
  const noted = JSON.parse(sessionStorage.complaints ?? "[]");
  delete sessionStorage.complaints;
  return noted;
"""


class DriverTab:
    """A tab in either browser. A subclass adds `set_size` and `take_complaints`."""

    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def _until(self, condition, awaited):
        wait = WebDriverWait(
            self.driver, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException]
        )
        return wait.until(lambda _: condition(), f"waiting for {awaited}")

    def _all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self._until(lambda: self._all(selector), selector)[0]

    def control(self, name, among="main :is(a, button, input, select, textarea)"):
        """Finds an enabled control by the name that the browser gives to a screen reader."""

        def named():
            return [c for c in self._all(among) if self._is_named(c, name) and c.is_enabled()]

        return self._until(named, name)[0]

    def _is_named(self, control, name):
        return control.accessible_name == name

    def expect_text(self, selector, text):
        self._until(lambda: any(text in each.text for each in self._all(selector)), text)

    def expect_rows(self, count):
        rows = "[aria-label='Rows played'] > li"
        self._until(lambda: len(self._all(rows)) == count, f"{count} rows")

    def scrolls_sideways(self):
        page = self.find("html")
        return page.get_property("scrollWidth") > page.get_property("clientWidth")

    def forget(self):
        """Leaves the page, and all that it stored."""
        self.driver.get(f"{self.site.url}/docs/swagger-ui.css")
        self.driver.execute_script("localStorage.clear()")

    def visit(self, address=""):
        self.follow(f"{self.site.url}/#/{address}")

    def follow(self, link):
        self.driver.get(link)
        self._await_screen()

    def reload(self):
        self.driver.refresh()
        self._await_screen()

    def _await_screen(self):
        self.find("main[aria-busy=false]")
        # Firefox logs an error if the test leaves the page while a module is being imported.
        self._until(lambda: not self._all("main .pending"), "the rest of the screen")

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
        """Returns the id of the game or match, once its board is shown."""
        self.find(".slot")
        return self.driver.current_url.rpartition("/")[2]


class FirefoxTab(DriverTab):
    def __init__(self, driver, site):
        super().__init__(driver, site)
        self._complaints = []
        driver.script.add_javascript_error_handler(lambda e: self._complaints.append(e.text))
        driver.script.add_console_message_handler(self._note_message)

    def _note_message(self, message):
        if message.level in ("error", "warn"):
            self._complaints.append(message.text)

    def take_complaints(self):
        """Returns the console's errors and warnings since the last call."""
        taken, self._complaints = self._complaints, []
        return taken

    def set_size(self, width, height):
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": height}
        )


class WebKitTab(DriverTab):
    def _await_screen(self):
        # This driver cannot read the console, so a script listens from the page's load event on.
        self.driver.execute_script(_NOTE_COMPLAINTS)
        super()._await_screen()

    def _is_named(self, control, name):
        try:
            given = control.accessible_name
        except WebDriverException:  # This is how WebKit answers for a hidden control.
            return False
        # To the name of a field inside its label, WebKit adds the field's value or placeholder.
        return given == name or (
            given.startswith(f"{name} ") and control.tag_name in ("input", "select", "textarea")
        )

    def take_complaints(self):
        """Returns the console's errors and warnings since the last call."""
        return self.driver.execute_script(_TAKE_COMPLAINTS)

    def set_size(self, width, height):
        """The height includes the browser's toolbar."""
        self.driver.set_window_size(width, height)
        self._until(lambda: self.driver.execute_script("return innerWidth") == width, f"{width} px")


@contextmanager
def _closed_port():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield closed.getsockname()[1]


def _firefox_preferences(closed_port):
    return {
        "ui.prefersReducedMotion": 1,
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
def firefox_tab(site, program, geckodriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.enable_bidi = True
    options.add_argument("--headless")
    with _closed_port() as port:
        for preference, value in _firefox_preferences(port).items():
            options.set_preference(preference, value)
        # Given both programs, Selenium downloads nothing.
        with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
            yield FirefoxTab(driver, site)


@contextmanager
def _virtual_display():
    """Yields the name of a new X display. WebKitGTK has no headless mode."""
    # Xvfb picks a free display, and prints its number once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


def _webkit_environment(display, home):
    """Writes GTK's settings under `home`, so that the developer's own are not read."""
    gtk = home / ".config/gtk-3.0"
    gtk.mkdir(parents=True)
    (gtk / "settings.ini").write_text(_GTK_SETTINGS)
    (gtk / "gtk.css").write_text(_GTK_STYLES)
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "DISPLAY": display,
        # There is no GPU, and emulating one is slow. With this set, a screenshot hangs.
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }


@contextmanager
def webkit_tab(site, webkit_driver, home):
    with _closed_port() as port, _virtual_display() as display:
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.add_argument(f"--proxy=http://127.0.0.1:{port}")
        options.add_argument("--ignore-host=127.0.0.1")
        service = webdriver.WebKitGTKService(webkit_driver, env=_webkit_environment(display, home))
        with warnings.catch_warnings():
            # Selenium's WebKitGTK class itself uses an argument that Selenium has deprecated.
            warnings.filterwarnings("ignore", "setting remote_server_addr", DeprecationWarning)
            driver = webdriver.WebKitGTK(options, service)
        # By default, Selenium would wait for ever for this driver's answer.
        driver.command_executor.client_config.timeout = 2 * PATIENCE_MS / 1000
        with driver:
            yield WebKitTab(driver, site)
