"""Browser profiles that are wiped and used again. A used one opens the page far more cheaply."""

from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import Mock
from urllib.parse import urlsplit

# No script of the page runs after this, so nothing can be stored again.
_WIPE_ON_LEAVING = """addEventListener("pagehide", () => {
  localStorage.clear();
  sessionStorage.clear();
})"""
_LASTING = {
    "page": ["add_init_script", "emulate_media", "set_viewport_size", "set_extra_http_headers"],
    "context": ["add_init_script", "grant_permissions", "new_cdp_session", "new_page", "route"],
    "clock": ["install", "pause_at", "set_fixed_time", "set_system_time"],
    "keyboard": ["down"],
}
"""What a wipe does not undo. A profile on which a test has called one of these is thrown away."""


class _Profile:
    def __init__(self, browser, options):
        self.context = browser.new_context(**options)
        self.page = page = self.context.new_page()
        self._devtools = self.context.new_cdp_session(page)
        self._origins, self._spies = set(), []
        page.on("framenavigated", lambda frame: self._origins.add(urlsplit(frame.url).netloc))
        for part, methods in _LASTING.items():
            owner = page if part == "page" else getattr(page, part)
            for method in methods:
                self._spies.append(Mock(wraps=getattr(owner, method)))
                setattr(owner, method, self._spies[-1])

    @property
    def can_be_wiped(self):
        """Only the storage of the origin that is shown is within reach."""
        is_altered = self.page.is_closed() or any(spy.called for spy in self._spies)
        return not is_altered and self._origins - {""} <= {urlsplit(self.page.url).netloc}

    def wipe(self):
        self.page.evaluate(_WIPE_ON_LEAVING)
        self.page.goto("about:blank")
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.mouse.move(0, 0)
        self.context.set_offline(False)
        self._devtools.send("Page.resetNavigationHistory")
        self._origins.clear()


class Profiles:
    def __init__(self, browser):
        self._browser, self._spare = browser, defaultdict(list)

    @contextmanager
    def blank_page(self, **options):
        """In a profile that no other open page shares."""
        spare = self._spare[repr(options)]
        profile = spare.pop() if spare else _Profile(self._browser, options)
        try:
            yield profile.page
        finally:
            if profile.can_be_wiped:
                profile.wipe()
                spare.append(profile)
            else:
                profile.context.close()
