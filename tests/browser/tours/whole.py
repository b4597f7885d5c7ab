"""A walk through every screen. Each step yields the name of what is then shown."""

from playwright.sync_api import expect

from tests.browser.tours import contests, opponents, states

WIDEST_NAME = "W" * 31


def _games(tab):
    tab.visit()
    yield "home"
    tab.pick_variant("Custom")
    yield "custom rules"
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
    tab.choose(Where="By a link")
    yield "a new match"
    tab.start_match()
    yield "a lobby"
    tab.start_match(WIDEST_NAME, WIDEST_NAME, Where="One device", Seats="4 players")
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
    tab.field("Name").fill(name * 2)
    tab.press("Save")
    expect(tab.notice).to_contain_text("name")
    yield "signing up, with a notice"
    token = tab.sign_up(name)
    game_id = tab.site.new_game(token, variant="intermediate")
    tab.site.play(game_id, secret_of(game_id), token=token)
    tab.visit("leaderboard")
    tab.choose(Variant="Intermediate")
    expect(tab.page.get_by_role("rowheader", name=name)).to_be_visible()
    yield "a leaderboard"


def _dailies(tab, secret_of):
    tab.visit()
    tab.pick_variant("Classic")
    secret = secret_of(tab.start_game("Daily code"))
    yield "a daily"
    tab.guess("1122" if secret != "1122" else "2211", secret)
    expect(tab.page.get_by_text("cracked it.")).to_be_visible()
    expect(tab.page.locator(".review .summary")).to_be_visible()
    yield "a daily, won"
    tab.link("Past dates").click()
    expect(tab.heading("The last week")).to_be_visible()
    yield "the dates"


def _challenges(tab):
    tab.visit("challenge")
    tab.choose(The_code="I choose it")
    yield "a new challenge"
    challenge_id = tab.site.new_challenge(tab.token, label=WIDEST_NAME)["id"]
    tab.visit(f"challenge/{challenge_id}")
    yield "a challenge"
    tab.start_game("Start my try")
    tab.guess("1122")
    expect(tab.page.get_by_role("table")).to_be_visible()
    yield "a try at a challenge"


def _linked_match(tab):
    match_id = tab.site.post("/v1/matches", {"turn_seconds": 600}).json["id"]
    rival = tab.site.post(f"/v1/matches/{match_id}/seats", {"name": WIDEST_NAME}).json["token"]
    tab.visit(f"match/{match_id}")
    yield "an invitation"
    tab.press("Take a seat")
    expect(tab.headline).to_contain_text("set the code")
    tab.site.new_round(match_id, rival, "1234")
    tab.guess("1122")
    yield "a round with a clock"
    tab.confirm("Leave the match")
    expect(tab.page.locator(".review .summary")).to_be_visible()
    yield "an ended match"


def _duel(tab):
    site = tab.site
    match_id = site.post("/v1/matches", {"format": "duel", "turn_seconds": 600}).json["id"]
    rival = site.post(f"/v1/matches/{match_id}/seats", {"name": WIDEST_NAME}).json["token"]
    tab.join(f"{tab.origin}/#/match/{match_id}")
    expect(tab.headline).to_contain_text("set the code")
    site.new_round(match_id, rival, "1234")
    tab.send("5566")
    expect(tab.headline).to_contain_text("turn to guess")
    own_code = site.match(match_id)["game_ids"][1]
    site.play(own_code, "1155", token=rival)
    tab.guess("1122")
    site.play(own_code, "5566", token=rival)
    expect(tab.slots.first).to_be_visible()
    yield "a duel"
    tab.guess("1243")
    site.post(f"/v1/matches/{match_id}/rematch", {}, rival).expect(201)
    expect(tab.button("Accept the rematch")).to_be_visible()
    expect(tab.page.locator(".review .summary")).to_be_visible()
    yield "an ended duel, with a rematch on offer"


def every_screen(tab, name, secret_of):
    yield from _games(tab)
    yield from _records(tab, name, secret_of)
    yield from _matches(tab)
    yield from _linked_match(tab)
    yield from _duel(tab)
    yield from _dailies(tab, secret_of)
    yield from _challenges(tab)
    tab.visit("records")
    yield "records"
    tab.visit()
    yield "home, with things unfinished"
    for more in (contests, opponents, states):
        yield from more.screens(tab, secret_of)
