"""Duels: by link, on one device, against the computer, and with a stranger."""

import re

from playwright.sync_api import expect

from tests.browser.tab import PHONE

_SPARE_WIDTH = """(node) => {
  const text = new Range();
  text.selectNodeContents(node);
  return node.clientWidth - text.getBoundingClientRect().width;
}"""


def _remark(tab):
    return expect(tab.page.locator(".remark"))


def _rival_scores(tab):
    return expect(tab.page.locator(".rival .counts"))


def _move(tab, headline, code):
    expect(tab.headline).to_have_text(headline)
    tab.send(code)


def test_two_browsers_duel_by_a_link_and_agree_on_a_rematch(new_tab, name):
    host, guest = new_tab(), new_tab(**PHONE)
    host.visit("match?format=duel")
    expect(host.page.get_by_role("combobox", name="Format")).to_have_value("duel")
    expect(host.page.get_by_role("combobox", name="Length")).to_be_hidden()
    first = host.start_match(f"{name} H", Format="Duel", Where="By a link")
    expect(host.heading("Invite your opponent")).to_be_visible()
    guest.join(host.field("Link").input_value(), f"{name} G")
    _move(host, "Your turn to set the code.", "2114")
    _move(guest, "Your turn to set the code.", "6543")
    _move(host, "Your turn to guess.", "1122")
    _remark(guest).to_have_text(f"{name} H scored 0 black, 0 white in row 1.")
    expect(host.slots).to_have_count(0)
    guest.reload()
    guest.lose_replies("**/guesses", times=1)
    guest.send("1122")
    _rival_scores(host).to_have_text(["1 black 2 white"])
    guest.expect_scores("1 black 2 white")
    for row in guest.rows, guest.page.locator(".rival li"):
        expect(row).to_be_in_viewport(ratio=1)
    host.send("6543")
    _remark(guest).to_contain_text("One last guess can draw the duel.")
    guest.send("1234")
    for tab in host, guest:
        expect(tab.headline).to_have_text(f"{name} H wins the duel!")
        tab.keys("Tab")
        expect(tab.button("Rematch")).to_be_focused()
    _remark(host).to_have_text(f"{name} G’s code fell in 2 guesses, and yours held.")
    _remark(guest).to_have_text(f"Your code fell in 2 guesses, and {name} H’s held.")
    expect(guest.heading("Not cracked: the other code fell first.")).to_be_visible()

    guest.lose_replies("**/rematch", times=1)
    guest.press("Rematch")
    expect(guest.heading("Rematch offered")).to_be_visible()
    expect(guest.main).to_contain_text("It starts here as soon as your opponent accepts.")
    expect(host.main).to_contain_text(f"{name} G wants a rematch.")
    host.reload()
    host.press("Accept the rematch")
    expect(guest.headline).to_have_text("Your turn to set the code.")
    expect(host.headline).to_have_text(f"{name} G’s turn to set the code.")
    assert host.shown_id == guest.shown_id == host.site.match(first)["rematch_id"]


def test_a_duel_on_one_device_turns_the_boards_and_its_rematch_starts_at_once(tab):
    tab.start_match("A", "B", Format="Duel")
    for who, code in ("A", "1234"), ("B", "5566"):
        expect(tab.heading(f"Pass the device to {who}")).to_be_visible()
        tab.press("Set the code")
        tab.send(code)
    tab.press("Start guessing")
    tab.send("5511")
    expect(tab.heading("B’s guesses at A’s code")).to_be_visible()
    _rival_scores(tab).to_have_text(["2 black 0 white"])
    tab.reload()
    _move(tab, "B’s turn to guess.", "1111")
    _move(tab, "A’s turn to guess.", "5566")
    _move(tab, "B’s turn to guess.", "1234")
    expect(tab.headline).to_have_text("The duel is a draw.")
    _remark(tab).to_have_text("Both codes fell in 2 guesses.")
    tab.keys("Tab", "Enter")
    expect(tab.heading("Pass the device to B")).to_be_visible()


def test_the_computer_answers_each_guess_and_goes_first_in_the_rematch(new_tab, secret_of):
    tab = new_tab(viewport={"width": 360, "height": 640})
    match_id = tab.start_match(Format="Duel", Where="Against the computer", Level="Best")
    tab.send("6543")
    expect(tab.headline).to_have_text("Your turn to guess.")
    secret = secret_of(tab.site.match(match_id)["game_ids"][1])
    tab.send("1111" if secret != "1111" else "2222")
    _rival_scores(tab).to_have_count(1)
    expect(tab.slots.first).to_be_focused()
    slot, tray = (tab.page.locator(each).first.bounding_box() for each in (".slot", ".tray"))
    assert slot["y"] + slot["height"] <= tray["y"]
    expect(tab.button("Give up")).to_be_hidden()
    tab.visit(f"game/{tab.site.match(match_id)['game_ids'][1]}")
    expect(tab.rows).to_have_count(1)
    expect(tab.button("Give up")).to_be_hidden()
    tab.link("Back to the match").click()
    tab.confirm("Leave the match")
    expect(tab.heading("Cut short: the duel ended.")).to_be_visible()
    tab.press("Rematch")
    _move(tab, "Your turn to set the code.", "6543")
    _rival_scores(tab).to_have_count(1)


def test_a_paired_duel_explains_a_no_show_and_shows_the_ratings_of_one_that_counts(tab, name):
    site = tab.site
    own, rival = tab.sign_up(name), site.sign_up(f"{name} R")

    def pair():
        order = {"variant": "classic-strict", "turn_seconds": 86400}
        match_id = site.post("/v1/pairings", order, own).json["id"]
        tab.visit(f"match/{match_id}")
        expect(tab.heading("No opponent yet")).to_be_visible()
        return match_id, site.post("/v1/pairings", order, rival).json["your_seat"]

    match_id, _ = pair()
    site.post(f"/v1/matches/{match_id}/leave", {}, rival).expect(200)
    _remark(tab).to_have_text(
        f"{name} R never set a code, so the duel does not count and no rating changes."
    )
    expect(tab.page.locator(".rated")).to_have_count(0)

    match_id, rival_seat = pair()
    if rival_seat == 1:
        site.new_round(match_id, rival, "1234")
    _move(tab, "Your turn to set the code.", "1234")
    expect(tab.headline).to_contain_text(f"{name} R’s turn")
    if rival_seat == 2:
        site.new_round(match_id, rival, "1234")
    site.post(f"/v1/matches/{match_id}/leave", {}, rival).expect(200)
    expect(tab.headline).to_have_text(f"{name} wins the duel!")
    players = site.match(match_id)["players"]
    shown = [f"Rating {each['rating']:,} ({each['rating_change']:+})" for each in players]
    expect(tab.page.locator(".rated")).to_have_text([each.replace("-", "−") for each in shown])
    own_rating = f"{players[2 - rival_seat]['rating']:,}"
    tab.visit("records")
    expect(tab.page.get_by_role("definition")).to_contain_text([own_rating, "1", "0", "0"])
    tab.page.set_viewport_size(PHONE["viewport"])
    assert tab.page.get_by_role("definition").first.evaluate(_SPARE_WIDTH) >= 8
    tab.visit("leaderboard?variant=classic-strict&period=ratings")
    cells = tab.page.get_by_role("row", name=f"{name} you").get_by_role("cell")
    expect(cells.nth(1)).to_have_text(re.compile(rf"^{own_rating} ± 1,4\d\d$"))
