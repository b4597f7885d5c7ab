"""What the page tells a player about a duel: its result, its stakes, and the ways out of it."""

import json
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from server.store.database import Database
from server.store.models import matches
from tests.browser.access import expect_accessible
from tests.support import duels
from tests.support.duels import CODES, ask

# No other test searches in this queue, and no turn in it runs out during a test.
QUEUE = {"variant": "super", "turn_seconds": 86400}


@pytest.fixture
def tab(sized_tab):
    return sized_tab


@pytest.fixture
def me(tab, name):
    """The token of the player whom the tab plays as."""
    token = tab.site.sign_up(name)
    _store(tab, "player", {"name": name, "guest": False, "token": token})
    return token


@pytest.fixture
def change_match(site_database):
    """A function that sets columns of a match's row, in place of waiting for time to pass."""
    with closing(Database(site_database)) as db:

        def change(match_id, **values):
            with db.write() as tx:
                tx.execute(matches.update().filter_by(id=match_id).values(**values))

        yield change


def _store(tab, key, value):
    tab.visit("no-such-page")
    tab.store(key, json.dumps(value))


def _seat(site, me, seat=1, **options):
    """Seat the player and Ann in a new duel. Return its id and the tokens by seat."""
    match_id = site.post("/v1/matches", {"format": "duel", **options}).expect(201)["id"]
    tokens = {}
    for number in (1, 2):
        token, body = (me, {"as_me": True}) if number == seat else (None, {"name": "Ann"})
        tokens[number] = ask(site, match_id, "seats", token, **body).expect(201)["token"]
    return match_id, tokens


def _play(site, match_id, tokens, *guesses):
    games = duels.set_codes(site, match_id, tokens)
    for number, guess in enumerate(guesses):
        seat = number % 2 + 1
        site.play(games[seat], guess, token=tokens[seat])
    return games


def _duel(site, me, *guesses, seat=1, **options):
    match_id, tokens = _seat(site, me, seat, **options)
    _play(site, match_id, tokens, *guesses)
    return match_id, tokens


def _remark(tab):
    return expect(tab.page.locator(".remark"))


def _question(tab, label):
    tab.press(label)
    return expect(tab.page.get_by_role("dialog").locator("p"))


def _agree(tab):
    tab.page.get_by_role("dialog").get_by_role("button").last.click()


def test_records_gives_each_duels_own_result_and_leaves_out_cancelled_searches(tab, me):
    site = tab.site
    for guesses in (CODES[2], "1111"), (CODES[2], CODES[1]), ("1111", CODES[1]):
        _duel(site, me, *guesses)
    rival = site.new_guest()
    ask(site, duels.pair(site, me, rival, **QUEUE)[0], "leave", rival).expect(200)
    for _ in range(8):
        ask(site, site.post("/v1/pairings", QUEUE, me).json["id"], "leave", me).expect(200)
    tab.visit("records")
    lines = tab.page.get_by_role("list", name="Matches").get_by_role("listitem")
    expect(lines).to_contain_text(["your opponent set no code", "You lost", "Draw", "You won"])
    expect(lines).to_have_count(4)
    expect_accessible(tab)


def test_a_rated_duel_says_that_leaving_after_your_own_code_is_a_loss(tab, me, name):
    site = tab.site
    match_id, tokens = duels.pair(site, me, site.sign_up(f"{name} R"), **QUEUE)
    own_name = name if tokens[1] == me else f"{name} R"
    tab.store("player", json.dumps({"name": own_name, "guest": False, "token": tokens[1]}))
    tab.visit(f"match/{match_id}")
    _remark(tab).to_have_text(
        "Once you have set your code, leaving or running out of time is a loss."
    )
    _question(tab, "Leave the match").to_contain_text("nobody wins. Your rating does not change.")
    # The player sets a code on another device while the question is open.
    site.new_round(match_id, tokens[1])
    _agree(tab)
    expect(tab.page.get_by_role("dialog")).to_contain_text("wins. Your rating goes down.")
    expect_accessible(tab)
    _agree(tab)
    _remark(tab).to_have_text("You left.")


@pytest.mark.parametrize(
    ("guess", "outcome", "headline"),
    [("1111", "nobody wins", "Nobody wins this duel."), (CODES[2], "you win", "wins the duel!")],
    ids=["missed", "cracked"],
)
def test_a_stalled_duel_can_be_ended_without_losing_it(
    tab, me, change_match, guess, outcome, headline
):
    match_id, _ = _duel(tab.site, me, guess)
    tab.visit(f"match/{match_id}")
    _question(tab, "Leave the match").to_contain_text("Ann wins. If Ann does not move for 1")
    tab.press("Cancel")
    change_match(match_id, updated_at=datetime.now(UTC) - timedelta(minutes=10, seconds=-1))
    tab.reload()
    _remark(tab).to_contain_text("Ann has not moved for a long time.")
    expect_accessible(tab)
    _question(tab, "End the match").to_have_text(f"The duel ends, and {outcome}.")
    _agree(tab)
    expect(tab.headline).to_contain_text(headline)


def test_ending_a_duel_on_one_device_names_its_winner_first_and_blames_nobody(tab):
    match_id, tokens = tab.site.new_match(format="duel", one_device=True)
    _play(tab.site, match_id, tokens, CODES[2])
    claims = [{"seat": seat, "token": token} for seat, token in tokens.items()]
    _store(tab, "seats", [{"id": match_id, "claims": claims}])
    tab.visit(f"match/{match_id}")
    _question(tab, "End the match").to_have_text("The duel ends, and Player 1 wins.")
    expect(tab.page.locator(".own-code")).to_have_count(0)
    _agree(tab)
    expect(tab.headline).to_have_text("Player 1 wins the duel!")
    _remark(tab).to_have_text("It was ended early.")
    expect_accessible(tab)


def test_a_rematch_offer_reaches_a_player_on_another_screen_until_it_is_withdrawn(tab, me):
    site, banner = tab.site, tab.page.get_by_role("complementary", name="Rematch")
    match_id, tokens = _duel(site, me, CODES[2], "1111")
    tab.visit(f"match/{match_id}")
    tab.visit("opponent")
    offer = ask(site, match_id, "rematch", tokens[2]).expect(201)
    expect(banner).to_contain_text("A rematch with Ann is on offer.")
    expect_accessible(tab)
    ask(site, offer["match_id"], "leave", offer["token"]).expect(200)
    expect(banner).to_have_text("")

    offer = ask(site, match_id, "rematch", tokens[2]).expect(201)
    tab.visit()
    expect(tab.unfinished).to_contain_text(["Rematch on offer"])
    tab.link("See the offer").click()
    expect(tab.button("Accept the rematch")).to_be_visible()
    expect(banner).to_have_count(0)
    ask(site, offer["match_id"], "leave", offer["token"]).expect(200)
    expect(tab.button("Rematch")).to_be_visible()
    expect(tab.main).not_to_contain_text("wants a rematch")


def test_a_rematch_offer_covers_no_control_wherever_the_page_is_scrolled(tab, me):
    match_id, tokens = _duel(tab.site, me, CODES[2], "1111")
    tab.visit(f"match/{match_id}")
    tab.visit()
    ask(tab.site, match_id, "rematch", tokens[2]).expect(201)
    expect(tab.link("See the offer")).to_be_visible()
    tab.lose_replies("**/v1/games", times=1)
    tab.press("Play")
    expect(tab.notice).to_contain_text("try again")
    tab.page.evaluate("scrollTo(0, 500)")
    parts = tab.notice, tab.page.get_by_role("complementary", name="Rematch"), tab.button("Play")
    notice, offer, play = (part.bounding_box() for part in parts)
    assert notice["y"] + notice["height"] <= offer["y"] + 1 <= play["y"] - offer["height"] + 1
    expect_accessible(tab)


def test_with_friends_never_opens_as_a_duel_against_the_computer(tab):
    _store(tab, "new-match", {"format": "duel", "place": "computer"})
    tab.visit()
    tab.press("With friends")
    expect(tab.page.get_by_role("combobox", name="Format")).to_have_value("rounds")
    expect(tab.page.get_by_role("combobox", name="Where")).to_have_value("here")
    expect_accessible(tab)


def test_a_duel_against_a_guest_is_unrated_from_the_start_and_the_next_search_is_alike(tab, me):
    site, guest = tab.site, tab.site.new_guest()
    match_id, tokens = duels.pair(site, me, guest, **QUEUE)
    own_rating = tab.page.locator(".seat").filter(has_text="· you").locator(".rated")
    tab.visit(f"match/{match_id}")
    _remark(tab).to_contain_text("is a guest, so this duel does not change your rating.")
    expect(own_rating).to_have_text("Not rated")
    expect_accessible(tab)
    for seat in (1, 2):
        site.new_round(match_id, tokens[seat])
    ask(site, match_id, "leave", guest).expect(200)
    expect(own_rating).to_have_text("No rating change")
    tab.link("Find another opponent").click()
    expect(tab.page.get_by_role("combobox", name="Variant")).to_have_value("super")
    expect(tab.page.get_by_role("combobox", name="Clock")).to_have_value("86400")


@pytest.mark.parametrize("format_", ["duel", "rounds"])
def test_a_player_sees_their_own_code_and_a_watcher_sees_none(tab, me, format_):
    match_id, tokens = _seat(tab.site, me, format=format_)
    for seat in (1, 2) if format_ == "duel" else (1,):
        tab.site.new_round(match_id, tokens[seat], CODES[seat])
    tab.visit(f"match/{match_id}")
    codes = tab.page.locator(".strip")
    expect(codes).to_have_accessible_name("red, blue, green, yellow")
    expect_accessible(tab)
    tab.store("player", "null")
    tab.reload()
    _remark(tab).to_contain_text("you are watching")
    expect(tab.page.locator(".own-code, .strip")).to_have_count(0)


def test_a_random_code_is_hidden_from_its_setter_who_is_told_so(tab, me):
    match_id, tokens = _seat(tab.site, me)
    tab.visit(f"match/{match_id}")
    expect(tab.main).to_contain_text("A random code is hidden from you too.")
    tab.press("Random")
    expect(tab.headline).to_have_text("Ann’s turn to set the code.")
    tab.site.new_round(match_id, tokens[2])
    expect(tab.page.locator(".own-code")).to_contain_text("Random, so it is hidden.")
    expect_accessible(tab)


def test_the_last_guess_has_one_row_and_the_score_says_who_cracked_a_code(tab, me):
    match_id, _ = _duel(tab.site, me, CODES[2], seat=2)
    tab.visit(f"match/{match_id}")
    expect(tab.page.locator(".shield .note")).to_have_text("1 row left")
    expect(tab.page.locator(".row.empty")).to_have_count(0)
    tab.send("1111")
    expect(tab.page.locator(".role")).to_have_text(["Winner", "Lost · you"])
    expect(tab.page.locator(".tally")).to_have_text(["Cracked it in 1 guess", "Did not crack it"])
    expect(tab.page.locator(".review .summary")).to_contain_text("You made 1 guess without")
    expect_accessible(tab)


def test_a_setter_is_told_that_their_code_was_cracked_and_then_that_they_left(tab, me):
    site = tab.site
    match_id, tokens = _seat(site, me, format="rounds", rounds=2, turn_seconds=600)
    game_id = site.new_round(match_id, me, "1234")
    tab.visit(f"match/{match_id}")
    site.play(game_id, "1234", token=tokens[2])
    site.new_round(match_id, tokens[2])
    _remark(tab).to_have_text("Round 1: your code was cracked in 1 guess.")
    expect_accessible(tab)
    ask(site, match_id, "leave", me).expect(200)
    _remark(tab).to_contain_text("You left. Round 2 was cut short")


def test_a_missed_late_start_is_explained_to_a_player_who_opens_it_later(tab, me, change_match):
    match_id, _ = _seat(tab.site, me, turn_seconds=600)
    tab.site.new_round(match_id, me)
    change_match(match_id, late_start=True, turn_ends_at=datetime(2020, 1, 1, tzinfo=UTC))
    # Any request to change the match applies the timeout first.
    ask(tab.site, match_id, "leave", me).expect(200)
    tab.visit(f"match/{match_id}")
    _remark(tab).to_contain_text("Ann missed the first turn after a long wait to start")
    expect_accessible(tab)


def test_the_clock_stops_in_an_outage_and_says_that_the_time_comes_back(tab, me):
    match_id, _ = _duel(tab.site, me, turn_seconds=600, seat=2)
    note, timer = tab.page.locator(".clock-note"), tab.page.get_by_role("timer")
    tab.foresee("ERR_FAILED")
    tab.page.route("**/*wait=*", lambda route: route.abort())
    tab.visit(f"match/{match_id}")
    expect(note).to_contain_text("the lost time will be given back.")
    expect(timer).to_have_text("–:––")
    expect_accessible(tab)
    tab.page.unroute("**/*wait=*")
    expect(note).to_have_text("")
    expect(timer).not_to_have_text("–:––")
