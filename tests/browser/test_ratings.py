"""Duel ratings, in a player's records and on the board."""

from playwright.sync_api import expect

from tests.browser.access import expect_accessible


def _win_a_rated_duel(site, winner, loser):
    for token in (winner, loser):
        duel = site.post("/v1/pairings", {"variant": "no-repeats"}, token).expect(201)
    path = f"/v1/matches/{duel['id']}"
    one, two = (loser, winner) if duel["your_seat"] == 1 else (winner, loser)
    codes = {winner: "1234", loser: "6543"}
    first, second = (
        site.post(f"{path}/rounds", {"secret": codes[token]}, token).expect(201)["id"]
        for token in (one, two)
    )
    site.play(second, "6543", token=one)
    site.play(first, "6543", token=two)


def _figures(site, token):
    """The rating with its margin, and the rating minus its margin, as the page writes them."""
    [record] = site.get("/v1/players/me/records", token).expect(200)["ratings"]
    rating, margin = record["rating"], record["margin"]
    return f"{rating:,} ± {margin:,}", f"{rating - margin:,}"


def test_a_rating_shows_its_margin_and_the_board_says_why_it_is_in_that_order(sized_tab, name):
    tab, site = sized_tab, sized_tab.site
    tokens = tab.sign_up(name), site.sign_up(f"{name} rival")
    _win_a_rated_duel(site, *tokens)
    rating, least = _figures(site, tokens[0])
    tab.reload()
    expect(tab.page.get_by_role("definition")).to_have_text([rating, "1", "0", "0"])
    expect(tab.main).to_contain_text(f"rating minus margin. For you, that is {least}.")
    expect(tab.main).to_contain_text("provisional")
    expect_accessible(tab)
    tab.link("All ratings").click()
    own = tab.page.get_by_role("row", name=f"{name} you").locator("td")
    expect(own).to_have_text(["–", rating, least, "1"])
    for _ in range(4):
        _win_a_rated_duel(site, *tokens)
    tab.reload()
    expect(own).to_have_text(["1", *_figures(site, tokens[0]), "5"])
    names = tab.page.get_by_role("rowheader").filter(has_text=name)
    expect(names).to_have_text([f"{name} you", f"{name} rival"])
    expect(tab.main).to_contain_text("ordered by “At least”, which is the rating minus its margin")
    expect_accessible(tab)
