"""Hard mode: how a refused guess is shown, and the advice on custom rules that conflict with it."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import expect_accessible
from tests.browser.tab import PHONE

LOW_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
REFUSAL = "Hard mode: that does not fit the score of row 2."
_IS_UNCOVERED = """(node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  const at = (part) => document.elementFromPoint(x + width / 2, y + height * part);
  return [0.1, 0.9].every((part) => node.contains(at(part)));
}"""


def refuse_a_guess(tab):
    """Returns the locator of the marked row."""
    tab.foresee("422")
    tab.open_game("1111", "2222", variant="classic-strict", secret="2345")
    tab.send("3456")
    expect(tab.reason).to_have_text(REFUSAL)
    return tab.page.locator("[data-contradicted]")


@pytest.mark.parametrize("size", [LOW_PHONE, PHONE, {}], ids=["low phone", "phone", "desktop"])
def test_a_refusal_shows_the_row_that_it_names_until_the_guess_is_changed(new_tab, size):
    tab = new_tab(**size)
    marked = refuse_a_guess(tab)
    expect(tab.heading("Classic (hard mode)")).to_be_visible()
    expect(marked.locator(".number")).to_have_text(["2"])
    expect(tab.notice).to_be_empty()
    expect(tab.spoken).to_have_text(REFUSAL)
    for part in marked, tab.page.locator(".current"), tab.reason:
        assert part.evaluate(_IS_UNCOVERED)
    expect_accessible(tab)
    tab.slots.first.click()
    tab.choice("blue").click()
    tab.expect_row("2 4 5 6")
    expect(marked).to_have_count(0)
    expect(tab.page.locator("[data-warning]")).to_have_count(0)


def test_a_refused_row_outlasts_a_tap_and_a_reload_and_its_mark_ends_with_the_game(sized_tab):
    tab = sized_tab
    marked = refuse_a_guess(tab)
    tab.choice("blue").click()
    tab.expect_row("3 4 5 6")
    expect(tab.reason).to_have_text("The row was full. Pick a slot to change it.")
    tab.reload()
    expect(marked).to_have_count(1)
    tab.confirm("Give up")
    expect(tab.result).to_be_visible()
    expect(marked).to_have_count(0)
    expect(tab.notice).to_be_empty()


def test_advice_on_conflicting_rules_names_the_fields_to_change_and_changes_them(sized_tab):
    tab = sized_tab
    tab.visit()
    tab.pick_variant("Custom")
    tab.page.get_by_role("combobox", name="Hard mode").focus()
    tab.choose(A_colour_in_the_code="At most once", Hard_mode="On")
    fixes = tab.page.locator(".conflict").get_by_role("button")
    expect(fixes).to_have_text(
        [
            "Set “A colour in a guess” to “At most once”",
            "Set “A colour in the code” to “No limit”",
            "Set “Hard mode” to “Off”",
        ]
    )
    expect(fixes.last).to_be_in_viewport()
    expect(tab.button("Play")).to_be_disabled()
    expect_accessible(tab)
    fixes.nth(1).click()
    expect(fixes).to_have_count(0)
    assert tab.site.game(tab.start_game())["variant"] == "classic-strict"
