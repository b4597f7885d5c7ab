"""A plain `make test` opens every screen of the page in a browser."""

import re

from tests.structure.source import SERVER
from tests.support.tiers import TESTS


def test_each_screen_has_one_browser_test_with_its_mark():
    marked = [
        screen
        for file in (TESTS / "browser").rglob("test_*.py")
        for screen in re.findall(r'^@pytest.mark.screen\("(.+)"\)', file.read_text("utf-8"), re.M)
    ]
    assert sorted(marked) == sorted(file.stem for file in SERVER.glob("web/screens/*.js"))
