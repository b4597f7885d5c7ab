"""The API reference at /docs."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import axe_findings
from tests.browser.tab import PHONE

# A real phone lays a page out 980 px wide and shrinks it, unless the page sets its viewport.
REAL_PHONE = PHONE | {"is_mobile": True}
# Swagger UI's own markup breaks these rules, and neither its options nor CSS can change that.
SWAGGER_UI_FAULTS = ("heading-order:", "nested-interactive:", "region:", "select-name:")


@pytest.mark.parametrize("size", [REAL_PHONE, {}], ids=["phone", "desktop"])
def test_the_reference_fits_the_screen_at_full_size_with_an_operation_open(new_tab, size):
    tab = new_tab(**size)
    tab.page.goto(f"{tab.site.url}/docs")
    path = tab.page.locator('.opblock-summary-path[data-path="/v1/games/{game_id}/guesses"]')
    expect(path).to_be_visible()
    path.click()
    expect(tab.button("Try it out")).to_be_visible()
    assert tab.page.evaluate("innerWidth") == tab.page.viewport_size["width"]
    assert not tab.scrolls_sideways()
    assert path.bounding_box()["height"] < 50, "The path is squeezed into more than two lines."
    assert [each for each in axe_findings(tab.page) if not each.startswith(SWAGGER_UI_FAULTS)] == []
