"""The home screen: a newcomer's first tap, the way to the rest, and whose turn it is."""

import re

import pytest
from playwright.sync_api import expect

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
ADDRESSES = {
    "Duel": "match?format=duel",
    "With friends": "match?format=rounds&friends=1",
    "Find an opponent": "opponent",
    "Challenge": "challenge",
    "Contest": "contest",
}
CUT_SHORT = """(selects) => selects.filter((select) => {
  const width = select.offsetWidth;
  select.style.width = "max-content";
  const needed = select.offsetWidth;
  select.style.width = "";
  return needed > width;
}).map((select) => select.textContent)"""


@pytest.mark.screen("home")
def test_a_newcomer_on_a_small_phone_sees_every_way_to_play_and_plays_in_one_tap(new_tab):
    tab = new_tab(**SMALL_PHONE)
    tab.visit()
    for name in ("Play", "Change the variant", "Daily code", "Against the computer", *ADDRESSES):
        expect(tab.button(name)).to_be_in_viewport(ratio=1)
    expect(tab.page.get_by_role("group", name="Ways to play")).to_be_in_viewport(ratio=1)
    links = tab.page.get_by_role("navigation").get_by_role("link").all()
    assert min(link.bounding_box()["height"] for link in links) >= 44
    expect(tab.page.get_by_role("radio")).to_have_count(13 + 1)
    tab.button("Play").tap()
    expect(tab.slots).to_have_count(4)


def test_a_variant_is_changed_and_played_by_keyboard_with_play_still_in_sight(new_tab):
    tab = new_tab(**SMALL_PHONE)
    tab.visit()
    tab.keys("Tab", "Enter", "ArrowDown", "ArrowDown")
    for part in (tab.page.locator(".card:has(:checked)"), tab.button("Play")):
        expect(part).to_be_in_viewport(ratio=1)
    tab.keys("Enter")
    expect(tab.heading("Super")).to_be_visible()


def test_each_way_to_play_opens_its_screen_with_no_choice_cut_short_on_a_phone(new_tab):
    tab = new_tab(**SMALL_PHONE)
    for name, address in ADDRESSES.items():
        tab.visit()
        tab.press(name)
        expect(tab.page).to_have_url(re.compile(f"#/{re.escape(address)}$"))
        expect(tab.heading("Crack the code")).to_be_hidden()
        assert tab.page.locator("select").evaluate_all(CUT_SHORT) == []


def test_a_match_is_listed_under_your_turn_for_as_long_as_it_is(tab, name):
    own, rival = tab.sign_up(name), tab.site.sign_up(f"{name} rival")
    path = f"/v1/matches/{tab.site.post('/v1/matches', {'format': 'duel'}).expect(201)['id']}"
    for token in (rival, own):
        tab.site.post(f"{path}/seats", {"as_me": True}, token).expect(201)
    tab.visit()
    turns = tab.page.get_by_role("list", name="Your turn").get_by_role("listitem")
    expect(tab.unfinished).to_have_count(1)
    expect(turns).to_have_count(0)
    tab.site.post(f"{path}/rounds", {}, rival).expect(201)
    expect(turns).to_contain_text([f"{name} rival"])
    expect(tab.unfinished).to_have_count(1)
    expect(tab.spoken).to_have_text("It is your turn in 1 match.")
    tab.site.post(f"{path}/leave", {}, rival).expect(200)
    expect(tab.unfinished).to_have_count(0)
