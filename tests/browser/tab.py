"""A browser tab on the page, in the words of a player."""

import json
import re
from functools import cached_property
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.servers import eventually

PATIENCE_MS = 30_000
"""Only there to end a hang."""
PLAIN_HOST = "plain.test"
"""Loopback, by a name that the browser does not count as secure."""
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}

_HOLD_TIMERS = """() => {
  window.heldTimers = [];
  window.setTimeout = (run, ms) => heldTimers.push({ run, ms });
}"""

# After a frame, in which the page hears of its media queries.
_TEXT_SIZE = """async () => {
  const { fontSize } = getComputedStyle(document.documentElement);
  await new Promise(requestAnimationFrame);
  return fontSize;
}"""
_OVERFLOWS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


class Tab:
    def __init__(self, page, site):
        self.page, self.site, self.origin = page, site, site.url
        self.notice = page.get_by_role("alert")
        self.spoken = page.get_by_role("log")
        self.rows = page.get_by_role("list", name="Rows played").get_by_role("listitem")
        self.slots = page.locator(".slot")
        self.reason = page.locator("#reason")
        self.result = page.get_by_role("region", name="Result")
        self.main = page.get_by_role("main")
        self.headline = page.locator(".headline")
        self.unfinished = page.get_by_role("region", name="Unfinished").locator("li")
        self._complaints, self._foreseen = [], []
        page.set_default_timeout(PATIENCE_MS)
        self._listeners = {
            "console": self._note_message,
            "pageerror": lambda error: self._complaints.append(str(error)),
            # The browser can reach nothing but loopback, so every outside request is among these.
            "requestfailed": self._note_request,
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def close(self):
        """Stops listening to the page, which may go on to another test."""
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def _note_message(self, message):
        if message.type in ("error", "warning"):
            self._complaints.append(message.text)

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme != "data" and url.hostname not in ("127.0.0.1", PLAIN_HOST):
            self._complaints.append(f"an outside request: {request.url}")

    def foresee(self, *failures):
        """Chromium itself logs each failed request, by its status or its network error."""
        for failure in failures:
            self.foresee_message(f"Failed to load resource: .*{failure}")

    def foresee_message(self, pattern):
        self._foreseen.append(pattern)

    def complaints(self):
        foreseen = self._foreseen
        return [text for text in self._complaints if not any(re.match(p, text) for p in foreseen)]

    def visit(self, address=""):
        url = f"{self.origin}/#/{address}"
        if self.page.url == url:
            return
        if self.page.url != "about:blank":
            # So that the mark which is awaited below is this screen's, and not the last one's.
            self.page.evaluate("document.querySelector('main').ariaBusy = 'true'")
        self.page.goto(url)
        self._await_screen()

    def reload(self):
        self.page.reload()
        self._await_screen()

    def _await_screen(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        expect(self.page.locator("main .pending")).to_have_count(0)

    def open_game(self, *played, **body):
        """A game made through the API, so that its secret can be chosen. Returns its id."""
        game_id = self.site.new_game(**body)
        if played:
            self.site.play(game_id, *played)
        self.visit(f"game/{game_id}")
        return game_id

    def start_game(self, label="Play"):
        self.press(label)
        expect(self.slots.first).to_be_visible()
        return self.shown_id

    @property
    def shown_id(self):
        return self.page.evaluate("location.hash").rpartition("/")[2]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def heading(self, name):
        return self.page.get_by_role("heading", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def press(self, name):
        self.button(name).click()

    def confirm(self, name):
        """Presses a button, and then its namesake in the dialog that asks whether to."""
        self.press(name)
        self.page.get_by_role("dialog").get_by_role("button").last.click()

    def click_again_on(self, control):
        """The second half of a double click, which finds `control` under the pointer."""
        control.hover()
        self.page.mouse.down(click_count=2)
        self.page.mouse.up(click_count=2)

    def choice(self, name):
        return self.page.get_by_role("group", name="Pegs").get_by_role("button", name=name)

    def choose(self, **options):
        for label, option in options.items():
            control = self.page.get_by_role("combobox", name=label.replace("_", " "), exact=True)
            control.select_option(label=str(option))

    def pick_variant(self, title):
        self.page.get_by_role("group", name="Variant").get_by_text(title, exact=True).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        expect(self.page.locator(".current .pegs")).to_have_attribute("aria-busy", "false")
        self.page.keyboard.type(text)

    def send(self, text):
        self.type(text)
        self.keys("Enter")

    def guess(self, *guesses):
        for text in guesses:
            expect(self.slots.first).to_be_visible()
            played = self.rows.count()
            self.send(text)
            expect(self.rows).to_have_count(played + 1)
            expect(self.page.locator(".pegs[aria-busy=true]")).to_have_count(0)

    def expect_row(self, numbers):
        """What the slots show, as in "1 _ 10 4", with `_` for no number."""
        shown = [re.compile(f"^{each.strip('_')}Slot") for each in numbers.split()]
        expect(self.slots).to_have_text(shown)

    def expect_scores(self, *scores):
        expect(self.rows.locator(".counts")).to_have_text(list(scores))

    def sign_up(self, name):
        """The token."""
        self.visit("records")
        self.page.get_by_label("Name", exact=True).fill(name)
        self.press("Save")
        expect(self.heading(name)).to_be_visible()
        return self.token

    @property
    def token(self):
        return self.stored()["player"]["token"]

    def enter_key(self, key):
        self.visit("records")
        self.field("Key").fill(key)
        self.press("Enter")

    def play_as(self, token):
        self.enter_key(token)
        expect(self.field("Your key")).to_have_value(token)

    def switch_to(self, token):
        self.enter_key(token)
        self.press("Switch")

    def start_match(self, *names, **options):
        self.visit("match")
        self.choose(**options)
        for number, name in enumerate(names):
            self.page.get_by_role("textbox").nth(number).fill(name)
        self.press("Start the match")
        expect(self.page.get_by_role("list", name="Score")).to_be_visible()
        return self.shown_id

    def join(self, link, name="", label="Take a seat"):
        """Follows an invitation."""
        self.page.goto(link)
        if name:
            self.field("Your name (optional)").fill(name)
        self.press(label)

    def set_text_size(self, pixels):
        """As the browser's own setting does, which is 16 by default."""
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        eventually(lambda: self.page.evaluate(_TEXT_SIZE) == f"{pixels}px")

    def scrolls_sideways(self):
        return self.page.evaluate(_OVERFLOWS)

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def stored(self):
        items = self.page.evaluate("Object.entries(localStorage)")
        return {key.removeprefix("codebreaker."): json.loads(text) for key, text in items}

    def store(self, key, text):
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"codebreaker.{key}", text]
        )

    def lose_replies(self, pattern, times=None):
        """The server gets these requests and acts on them; the page never hears back."""

        def lose(route):
            route.fetch()
            route.abort()

        self.foresee("ERR_FAILED")
        self.page.route(pattern, lose, times=times)

    def hold_request(self, pattern):
        """Keeps the next such request from the server. Returns a function that awaits its route."""
        held = []
        self.page.route(pattern, lambda route: held.append(route), times=1)
        # Playwright hands over a route only during a call of its own.
        return lambda: eventually(lambda: self.page.title() and held)[0]

    def hold_timers(self):
        """From now on, no timer of the page runs until `release_timer`."""
        self.page.evaluate(_HOLD_TIMERS)

    def held_timer(self):
        """The milliseconds that the page has asked to wait."""
        [delay] = eventually(lambda: self.page.evaluate("heldTimers.map((timer) => timer.ms)"))
        return delay

    def release_timer(self):
        self.page.evaluate("heldTimers.shift().run()")
