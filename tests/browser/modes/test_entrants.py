"""The entrant's side of contests and challenges: the way in, a game, and the table."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.access import axe_findings, expect_accessible
from tests.browser.makers import sign_in
from tests.support.contests import Held


@pytest.fixture
def hold(site):
    return lambda **body: Held(site, site.new_guest(), **{"games": 2, "label": "Week 3"} | body)


def enter_as_guest(tab, contest, **body):
    token = tab.site.new_guest()
    trial = contest.enter(token, **body).expect(201)
    sign_in(tab, token, "nowhere")
    return token, trial


def address_of(contest):
    return f"contest/{contest.made['id']}"


def show_table(tab, contest, *entries):
    """Show a contest as if it had these entries, so that a test can choose their figures."""
    usual = {"you": False, "playing": 0, "attempt": 1, "ticket_name": None, "margin": None}
    rows = [usual | {"rank": rank} | entry for rank, entry in enumerate(entries, start=1)]
    shown = contest.read() | {"entries": rows, "entrants": len(rows)}
    tab.page.route("**/v1/contests/*?limit=40", lambda route: route.fulfill(json=shown), times=1)
    tab.visit("nowhere")
    tab.visit(address_of(contest))


def entry(name, adjusted_score, margin, score=4.5, **more):
    return {"name": name, "adjusted_score": adjusted_score, "margin": margin, "score": score} | more


def test_the_table_plots_intervals_on_one_scale_and_tells_a_lead_from_a_toss_up(sized_tab, hold):
    tab, contest = sized_tab, hold(games=20)
    ada, alan = entry("Ada", 4.4, 0.1, score=4.65), entry("Alan", 4.52, 0.15, score=4.3)
    grace = entry("Alexandra", 4.9, 0.2, attempt=2)
    show_table(tab, contest, ada, alan, grace, entry("Bo", 8.7, 1.1, score=8.6, playing=13))
    expect(tab.main).to_contain_text("Too close to call. The gap between Ada and Alan may be")
    expect(tab.main).to_contain_text("Fewer guesses can rank lower, because")
    expect(tab.main).to_contain_text("the average number of guesses with luck taken out")
    expect(tab.page.get_by_role("row", name="Alan")).to_contain_text("4.52 ± 0.15 4.30 guesses")
    expect(tab.page.get_by_role("row", name="Alexandra")).to_contain_text("Attempt 2")
    expect(tab.page.get_by_role("img", name="From 4.70 to 5.10. Clearly behind")).to_be_visible()
    first, second, third, _ = (it.bounding_box() for it in tab.page.locator(".range").all())
    pixels_per_guess = first["width"] / 0.2
    assert second["x"] - first["x"] == pytest.approx(0.07 * pixels_per_guess, abs=1)
    assert third["x"] - first["x"] == pytest.approx(0.4 * pixels_per_guess, abs=1)
    assert first["width"] > 25, "the unfinished entry must not squeeze the scale"
    expect_accessible(tab)
    tab.page.emulate_media(color_scheme="dark")
    assert axe_findings(tab.page, ["color-contrast"]) == []
    show_table(tab, contest, ada, entry("W" * 32, 10.9, 1.2))
    expect(tab.main).to_contain_text("A clear lead so far. Ada is ahead")
    tab.set_text_size(32)
    assert not tab.scrolls_sideways()
    tab.set_text_size(16)


def test_an_entrant_with_no_result_has_no_rank_and_a_guest_can_pick_a_name(sized_tab, hold, name):
    tab, contest = sized_tab, hold()
    enter_as_guest(tab, contest)
    tab.visit(address_of(contest))
    expect(tab.page.get_by_role("cell")).to_have_text(["–", "No score"])
    expect(tab.main).to_contain_text("The table shows you as Guest")
    expect_accessible(tab)
    tab.foresee("422")
    tab.field("Name").fill("a former  player")
    tab.press("Save")
    expect(tab.notice).to_contain_text("stands for a deleted player")
    tab.field("Name").fill(f"Alexandra {name}")
    tab.press("Save")
    shown = tab.page.get_by_role("rowheader").locator("bdi")
    expect(shown).to_have_text(f"Alexandra {name}")
    lines_of_first_word = """(node) => {
      const range = new Range();
      range.setStart(node.firstChild, 0);
      range.setEnd(node.firstChild, "Alexandra".length);
      return range.getClientRects().length;
    }"""
    assert shown.evaluate(lines_of_first_word) == 1
    expect(tab.field("Name")).to_be_hidden()


def test_a_pupil_who_comes_early_sees_when_it_opens_and_is_let_in_then(sized_tab, hold):
    tab = sized_tab
    contest = hold(tickets=1, opens_at=(datetime.now(UTC) + timedelta(minutes=10)).isoformat())
    [ticket] = contest.made["tickets"]
    tab.visit(f"{address_of(contest)}?ticket={ticket}.")
    expect(tab.field("Ticket")).to_have_value(ticket)
    expect(tab.main).to_contain_text("It opens on")
    expect(tab.page.get_by_role("timer")).to_have_text(re.compile(r"Opens in (9:\d\d|10:00)"))
    tab.press("Enter when it opens")
    expect(tab.main).to_contain_text("You are ready.")
    expect_accessible(tab)
    contest.change(opens_at=(datetime.now(UTC) + timedelta(seconds=0.3)).isoformat()).expect(200)
    expect(tab.main).to_contain_text("Game 1 of 2")


def test_after_a_refused_ticket_the_corrected_name_and_ticket_are_used(sized_tab, hold, name):
    tab, contest = sized_tab, hold(tickets=1)
    tab.foresee("403")
    tab.visit(f"{address_of(contest)}?ticket=wrong")
    tab.field("Your name (optional)").fill(f"{name} typo")
    tab.press("Enter and play")
    expect(tab.notice).to_contain_text("has been used, or is not for this contest")
    expect_accessible(tab)
    tab.field("Your name (optional)").fill(name)
    tab.field("Ticket").fill(f"“{contest.made['tickets'][0]}”.")
    tab.start_game("Enter and play")
    assert [it["name"] for it in contest.read()["entries"]] == [name]


def test_after_a_refused_title_the_corrected_name_is_used(sized_tab, name):
    tab = sized_tab
    tab.foresee("422")
    tab.visit("challenge")
    tab.field("Title (optional)").fill("W" * 65)
    tab.field("Your name (optional)").fill(f"{name} typo")
    tab.press("Set the challenge")
    expect(tab.notice).to_contain_text("That title cannot be used.")
    tab.field("Title (optional)").fill("Lunch")
    tab.field("Your name (optional)").fill(name)
    tab.press("Set the challenge")
    expect(tab.main).to_contain_text(f"Set by {name}.")
    expect_accessible(tab)


def test_giving_up_says_what_it_costs_and_a_close_stops_the_game_at_once(sized_tab, hold):
    tab, contest = sized_tab, hold(rules={"max_guesses": 8})
    _, trial = enter_as_guest(tab, contest)
    tab.visit(f"game/{trial['game_ids'][0]}")
    tab.press("Give up")
    expect(tab.page.get_by_role("dialog")).to_contain_text("will count as 9 guesses")
    contest.close()
    expect(tab.main).to_contain_text("The contest has closed, so this game takes no more guesses.")
    expect(tab.main).to_contain_text("It closed on")
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    expect(tab.button("Submit")).to_be_hidden()
    expect_accessible(tab)
    tab.press("Show the code")
    expect(tab.heading("Not finished in time.")).to_be_visible()


def test_a_voided_entrant_is_told_so_and_their_next_entry_is_attempt_2(sized_tab, hold):
    tab, contest = sized_tab, hold()
    _, trial = enter_as_guest(tab, contest)
    tab.visit(f"game/{trial['game_ids'][0]}")
    contest.void(trial["id"]).expect(200)
    expect(tab.heading("This game no longer counts.")).to_be_visible()
    expect(tab.main).to_contain_text("voided your entry")
    tab.link("The table").click()
    expect(tab.main).to_contain_text("no longer count. You can enter again.")
    expect_accessible(tab)
    tab.start_game("Enter and play")
    tab.visit(address_of(contest))
    expect(tab.page.get_by_role("rowheader")).to_contain_text("Attempt 2")


def test_home_and_records_list_contests_and_their_games_and_deleting_warns(sized_tab, hold):
    tab = sized_tab
    token, trial = enter_as_guest(tab, hold())
    first = trial["game_ids"][0]
    tab.site.post(f"/v1/games/{first}/reveal", {}, token).expect(200)
    later = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
    Held(tab.site, token, label="Week 4", opens_at=later)
    for screen in "records", "":
        tab.visit(screen)
        expect(tab.main).to_contain_text("Week 4 Made by you · 0 entrants · not open yet")
        expect(tab.main).to_contain_text("Week 3 1 of 2 games played")
        tab.page.get_by_text("Your games", exact=True).click()
        expect(tab.main).to_contain_text("Game 1 Given up")
        expect(tab.link("Game 1")).to_have_attribute("href", f"#/game/{first}")
    expect_accessible(tab)
    tab.visit("records")
    tab.press("Delete my player")
    expect(tab.page.get_by_role("dialog")).to_contain_text("that you run stay open until")
    expect_accessible(tab)


@pytest.fixture(scope="module")
def crowded_challenge(site):
    challenge_id = site.new_challenge(site.new_guest(), secret="1234")["id"]
    for _ in range(41):
        site.enter(challenge_id, site.new_guest()).expect(201)
    return challenge_id


def test_a_long_table_can_be_shown_whole_and_stays_whole_as_it_changes(
    sized_tab, crowded_challenge
):
    tab, site = sized_tab, sized_tab.site
    entrants = site.get(f"/v1/challenges/{crowded_challenge}").json["entrants"]
    tab.visit(f"challenge/{crowded_challenge}")
    rows = tab.page.locator("tbody tr")
    expect(rows).to_have_count(40)
    tab.press(f"Show all {entrants} entrants")
    expect(rows).to_have_count(entrants)
    token = site.new_guest()
    site.guess(site.enter(crowded_challenge, token).expect(201)["id"], "1234", token).expect(201)
    expect(rows).to_have_count(entrants + 1)
    expect(rows.first).to_contain_text("Won in 1 guess")
    expect(tab.page.get_by_role("button", name="Show all")).to_be_hidden()
    expect_accessible(tab)


def test_home_reads_one_page_of_contests_and_challenges_however_many_there_are(tab, hold):
    enter_as_guest(tab, hold())
    asked = []

    def claim_there_are_more(route):
        asked.append(route.request.url)
        more = {} if "cursor" in route.request.url else {"next_cursor": "older"}
        route.fulfill(json=route.fetch().json() | more)

    tab.page.route(re.compile("/me/(contests|challenges)"), claim_there_are_more)
    tab.visit()
    expect(tab.unfinished).to_contain_text(["Week 3"])
    assert len(asked) == 2
