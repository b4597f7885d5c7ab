"""What fits on a narrow phone, and the looks of pegs."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE


@pytest.mark.parametrize(
    ("rules", "least"),
    [
        ({"pegs": 7, "colors": 10}, 40),
        ({"pegs": 10, "colors": 10}, 30),
        ({"pegs": 10, "colors": 9, "blanks": "color"}, 30),
    ],
    ids=str,
)
def test_the_widest_boards_fit_360_px_with_pegs_large_enough_to_tap(new_tab, rules, least):
    tab = new_tab(**PHONE)
    tab.open_game([1] * rules["pegs"], secret=[2] * rules["pegs"], rules=rules)
    targets = tab.page.locator(".slot, .played, .choice")
    boxes = targets.evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 2 * rules["pegs"] + 10
    assert all(box["left"] >= 0 and box["right"] <= 360 and box["width"] >= least for box in boxes)
    assert not tab.scrolls_sideways()
    counts = tab.page.locator(".counts").evaluate("(node) => getComputedStyle(node).fontSize")
    assert float(counts.removesuffix("px")) >= 12


def test_a_phone_shows_a_hint_together_with_the_last_row(new_tab):
    tab = new_tab(**PHONE)
    tab.open_game("1122", secret="3615")
    tab.press("Hint")
    expect(tab.page.get_by_role("region", name="Hint")).to_be_in_viewport(ratio=1)
    expect(tab.rows).to_be_in_viewport(ratio=1)


def _rgb(shade):
    return f"rgb{tuple(bytes.fromhex(shade[1:]))}"


def test_a_peg_shows_its_number_shape_and_either_shade(tab):
    palette = tab.site.game(tab.open_game(rules={"colors": 10}))["palette"]
    expect(tab.page.locator(".choice")).to_have_text([str(look["value"]) for look in palette])
    bodies = tab.page.locator(".choice .body")
    assert len({body.get_attribute("d") for body in bodies.all()}) == 10
    fills = "(all) => all.map((body) => getComputedStyle(body).fill)"
    assert bodies.evaluate_all(fills) == [_rgb(look["hex"]) for look in palette]
    tab.page.get_by_role("switch", name="Colour-safe").check()
    tab.reload()
    assert bodies.evaluate_all(fills) == [_rgb(look["safe_hex"]) for look in palette]
