"""Every screen, as axe-core and a narrow phone see it, and the looks of pegs."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE
from tests.support.servers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
FINDINGS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
WIDEST_NAME = "W" * 31


def _games(tab):
    tab.visit()
    tab.pick_variant("Custom")
    yield "home"
    tab.open_game("1,2,_,8,10,9,4", variant="extreme", secret="1234567")
    tab.type("890")
    tab.keys("h")
    expect(tab.button("Try this")).to_be_visible()
    yield "extreme, with a hint"
    tab.press("Give up")
    yield "a question"
    tab.keys("Escape")
    tab.open_game("1122", "1344", secret="3615")
    tab.guess("3615")
    tab.press("Replay")
    tab.result.locator("summary").click()
    expect(tab.page.get_by_text("The solver cracked it")).to_be_visible()
    expect(tab.page.get_by_text("256 codes left 2.3 bits")).to_be_visible()
    yield "an ended game"


def _matches(tab):
    tab.visit("match")
    yield "a new match"
    tab.start_match(Where="By a link")
    yield "a lobby"
    tab.start_match(WIDEST_NAME, WIDEST_NAME, Seats="4 players")
    yield "passing the device"
    tab.press("Set the code")
    tab.type("12")
    yield "setting a code"
    tab.send("34")
    tab.press("Start guessing")
    tab.guess("1111")
    yield "a round"


def _records(tab, name, secret_of):
    tab.foresee("422")
    tab.visit("records")
    tab.page.get_by_label("Name").fill(name * 2)
    tab.press("Save")
    expect(tab.notice).to_contain_text("name")
    yield "signing up, with a notice"
    token = tab.sign_up(name)
    game_id = tab.site.new_game(token, variant="intermediate")
    tab.site.play(game_id, secret_of(game_id), token=token)
    tab.reload()
    yield "records"
    tab.visit("leaderboard")
    tab.choose(Variant="Intermediate")
    expect(tab.page.get_by_role("rowheader", name=name)).to_be_visible()
    yield "a leaderboard"


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: run npm ci")
@pytest.mark.parametrize(
    ("scheme", "device"), [("light", PHONE), ("dark", {})], ids=["light phone", "dark desktop"]
)
def test_no_screen_has_an_axe_finding_or_scrolls_sideways(new_tab, secret_of, scheme, device):
    tab = new_tab(color_scheme=scheme, **device)
    tab.page.add_init_script(path=AXE)
    faults = {}
    for tour in _games(tab), _matches(tab), _records(tab, WIDEST_NAME + scheme[0], secret_of):
        for screen in tour:
            overflow = ["scrolls sideways"] if tab.page.evaluate(OVERFLOW) else []
            faults[screen] = tab.page.evaluate(FINDINGS) + overflow
    assert {screen: found for screen, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    "rules",
    [
        {"pegs": 7, "colors": 10},
        {"pegs": 10, "colors": 10},
        {"pegs": 10, "colors": 9, "blanks": "color"},
    ],
    ids=str,
)
def test_the_widest_boards_fit_360_px_with_pegs_large_enough_to_tap(new_tab, rules):
    tab = new_tab(**PHONE)
    tab.open_game([1] * rules["pegs"], secret=[2] * rules["pegs"], rules=rules)
    targets = tab.page.locator(".slot, .played, .choice")
    boxes = targets.evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 2 * rules["pegs"] + 10
    assert all(box["left"] >= 0 and box["right"] <= 360 and box["width"] >= 24 for box in boxes)
    assert tab.page.evaluate(OVERFLOW) == 0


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
