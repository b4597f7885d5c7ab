"""Every screen: as axe-core sees it, with large text, and by keyboard."""

from itertools import cycle

import pytest

from tests.browser.access import axe_findings
from tests.browser.keyboard import keyboard_faults
from tests.browser.tab import PHONE
from tests.browser.tours.whole import WIDEST_NAME, every_screen

RULES_OF_COLOUR = ["color-contrast", "link-in-text-block"]


def _faults_of_looks(tab, next_scheme):
    """In the scheme that is shown and in the next, which differs only in its colours."""
    faults = axe_findings(tab.page)
    tab.page.emulate_media(color_scheme=next_scheme)
    faults += axe_findings(tab.page, RULES_OF_COLOUR)
    for pixels in (32, 16):
        tab.set_text_size(pixels)
        faults += [f"scrolls sideways at {pixels} px"] * tab.scrolls_sideways()
    return faults


def _check_every_screen(tab, name, secret_of, more_faults=lambda page: []):
    schemes = cycle(["dark", "light"])
    faults = [
        f"{screen}: {fault}"
        for screen in every_screen(tab, name, secret_of)
        for fault in _faults_of_looks(tab, next(schemes)) + more_faults(tab.page)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.long
def test_on_a_phone_no_screen_has_an_axe_finding_or_scrolls_sideways(new_tab, secret_of):
    _check_every_screen(new_tab(color_scheme="light", **PHONE), WIDEST_NAME + "p", secret_of)


@pytest.mark.long
def test_on_a_desktop_no_screen_has_an_axe_finding_scrolls_sideways_or_needs_a_pointer(
    new_tab, secret_of
):
    tab = new_tab(color_scheme="light")
    _check_every_screen(tab, WIDEST_NAME + "d", secret_of, keyboard_faults)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("link.tabIndex = -1", "cannot be reached"),
        ("link.style.outline = 'none'", "has no focus mark"),
        ("link.style.outlineColor = 'transparent'", "has no focus mark"),
        ("link.style.cssText = 'position: fixed; top: -9em'", "is out of sight"),
        ("link.onkeydown = (event) => event.preventDefault()", "is in a trap"),
    ],
)
def test_the_keyboard_walk_finds_a_link_that_was_broken_on_purpose(tab, damage, fault):
    tab.visit("records")
    tab.link("Daily").evaluate(f"(link) => {{ {damage} }}")
    assert keyboard_faults(tab.page)[0].startswith(f'a "Daily" {fault}')


def test_the_keyboard_walk_finds_slots_that_the_arrows_do_not_reach(tab):
    tab.open_game()
    tab.slots.nth(2).evaluate("(slot) => { slot.onkeydown = (event) => event.stopPropagation() }")
    assert keyboard_faults(tab.page) == ['button "Slot 4: empty" cannot be reached']
