"""The search for an opponent, the turns on the home screen, and the ratings."""

from playwright.sync_api import expect

from tests.support import duels

RANKED_AFTER = 5


def screens(tab, secret_of):
    tab.visit("opponent")
    tab.choose(Variant="Bulls and cows 3", Clock="A day a turn")
    yield "finding an opponent"
    with tab.page.expect_response("**/v1/pairings"):
        tab.press("Search")
    yield "a search"
    rival = tab.site.post("/v1/players", {"guest": True}).expect(201)["token"]
    tab.visit()
    setup = {"variant": "bulls-and-cows-3", "turn_seconds": 86_400}
    duel = tab.site.post("/v1/pairings", setup, rival).expect(201)
    if duel["turn"] == duel["your_seat"]:
        tab.site.post(f"/v1/matches/{duel['id']}/rounds", {}, rival).expect(201)
    expect(tab.heading("Your turn")).to_be_visible()
    yield "home, with a turn"
    tab.site.post(f"/v1/matches/{duel['id']}/leave", {}, rival).expect(200)
    yield from _ratings(tab)


def _ratings(tab):
    site, name = tab.site, tab.stored()["player"]["name"]
    rival = site.sign_up(f"R{name[1:]}")
    duels.rated(site, tab.token, rival)
    tab.visit("records")
    expect(tab.page.get_by_text("This rating is provisional").first).to_be_visible()
    yield "records, with a rating"
    for _ in range(RANKED_AFTER - 1):
        duels.rated(site, tab.token, rival)
    tab.visit("leaderboard?variant=classic&period=ratings")
    expect(tab.page.get_by_role("rowheader", name=f"R{name[1:]}")).to_be_visible()
    yield "the ratings"
    tab.choose(Players="Bots")
    expect(tab.page.get_by_text("Nobody is on this board yet.")).to_be_visible()
    yield "an empty board of ratings"
