"""How soon the page can be used on a slow connection: python -m benchmarks.loading

Chromium opens the page of a plain `codebreaker serve`, at 1.6 Mbit/s with 150 ms of latency. Each
visit is made with an empty cache, and then reloaded. A screen is usable from the first frame in
which its main button can be pressed. Each figure is the median of three visits.
"""

import json
import shutil
import sys
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.support.databases import empty_database
from benchmarks.support.report import Report
from tests.browser.conftest import FLAGS, PROGRAMS
from tests.browser.tab import PHONE
from tests.support.servers import Server

VISITS = 3
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
COLD_SECONDS, RELOAD_SECONDS, FIRST_PAINT_SECONDS = 2.0, 0.7, 0.5

# Runs in each document before the page's own scripts.
WATCH_FOR_BUTTON = """
window.usable = new Promise(function check(resolve) {
  const found = document.querySelector("main[aria-busy=false] button.primary:enabled");
  if (found) resolve({ at: performance.now(), label: found.textContent });
  else requestAnimationFrame(() => check(resolve));
});
"""
READ_FIGURES = """async () => {
  const { at, label } = await usable;
  const paint = await new Promise((resolve) => {
    new PerformanceObserver((list) => {
      const [first] = list.getEntriesByName("first-contentful-paint");
      if (first) resolve(first.startTime);
    }).observe({ type: "paint", buffered: true });
  });
  const sizes = performance
    .getEntries()
    .filter((entry) => entry.transferSize > 0 && entry.responseEnd <= at)
    .map((entry) => entry.transferSize);
  return [label, at / 1000, paint / 1000, sizes.length, sizes.reduce((a, b) => a + b, 0) / 1000];
}"""


class Visitor(NamedTuple):
    name: str
    address: str
    button: str
    """How the label of the screen's main button starts."""
    player: dict | None = None
    """What the browser has stored about its player."""


class Load(NamedTuple):
    usable: float
    first_paint: float
    requests: int
    kilobytes: float


def visitors(server: Server) -> list[Visitor]:
    token = server.sign_up("Regular")
    for _ in range(3):
        server.new_game(token)
    contest = server.post("/v1/contests", {"tickets": 35}, token).expect(201)
    link = f"contest/{contest['id']}?ticket={contest['tickets'][0]}"
    return [
        Visitor("Home, new visitor", "", "Play"),
        Visitor("Home, returning player", "", "Play", {"name": "Regular", "token": token}),
        Visitor("A pupil's contest link", link, "Enter"),
    ]


def read_load(page: Page, visitor: Visitor) -> Load:
    page.wait_for_function("window.usable")
    label, *figures = page.evaluate(READ_FIGURES)
    assert label.startswith(visitor.button), f"{visitor.name}: the main button is {label!r}"
    return Load(*figures)


def visit(browser: Browser, server: Server, visitor: Visitor) -> tuple[Load, Load]:
    """Open the page in a new browser profile, and then reload it."""
    stored = [{"name": "codebreaker.player", "value": json.dumps(visitor.player)}]
    state = {"origins": [{"origin": server.url, "localStorage": stored}]}
    with browser.new_context(storage_state=state if visitor.player else None, **PHONE) as context:
        page = context.new_page()
        page.add_init_script(WATCH_FOR_BUTTON)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        page.goto(f"{server.url}/#/{visitor.address}", wait_until="commit")
        cold = read_load(page, visitor)
        page.locator(".pending").wait_for(state="detached")
        if visitor.player:
            page.get_by_role("region", name="Unfinished").wait_for()
        page.reload(wait_until="commit")
        return cold, read_load(page, visitor)


def add_figures(report: Report, name: str, loads: tuple[Load, ...], target: float) -> None:
    load = Load(*map(median, zip(*loads, strict=True)))
    report.at_most(f"{name}: usable", load.usable, target, "{:.2f} s")
    report.at_most(f"{name}: first paint", load.first_paint, FIRST_PAINT_SECONDS, "{:.2f} s")
    report.note(f"{name}: requests until usable", f"{load.requests}, of {load.kilobytes:.0f} kB")


def main() -> None:
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        sys.exit("This benchmark needs chromium on the PATH.")
    report = Report("Loading the page at 1.6 Mbit/s with 150 ms of latency")
    with (
        empty_database("sqlite") as url,
        Server(url) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        for visitor in visitors(server):
            visits = [visit(browser, server, visitor) for _ in range(VISITS)]
            cold, reloaded = zip(*visits, strict=True)
            add_figures(report, f"{visitor.name}, empty cache", cold, COLD_SECONDS)
            add_figures(report, f"{visitor.name}, reload", reloaded, RELOAD_SECONDS)
    report.finish()


if __name__ == "__main__":
    main()
