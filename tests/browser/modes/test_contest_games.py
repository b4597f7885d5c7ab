"""A contest's game, on the game screen."""

from playwright.sync_api import expect


def test_a_contests_game_has_no_hint_and_tells_of_refusals_and_of_the_close(tab, secret_of, name):
    tab.foresee("409", "422")
    site, token = tab.site, tab.sign_up(name)
    body = {"variant": "classic-strict", "games": 2, "max_refusals": 1}
    contest = site.post("/v1/contests", body, token).expect(201)["id"]
    trial = site.post(f"/v1/contests/{contest}/entries", {}, token).expect(201)["id"]
    first, second = (
        g["game_id"] for g in site.get(f"/v1/trials/{trial}/games", token).json["games"]
    )
    tab.visit(f"game/{first}")
    expect(tab.page.locator(".tools button")).to_have_text(["Give up"])
    absent = min(set("123456") - set(secret_of(first)))
    tab.guess(absent * 4)
    tab.send(absent * 3 + secret_of(first)[0])
    expect(tab.heading("Lost: too many guesses were refused.")).to_be_visible()
    expect(tab.link("Next game")).to_have_attribute("href", f"#/contest/{contest}?next=1")
    expect(tab.link("The table")).to_have_attribute("href", f"#/contest/{contest}")
    # The page does not hear of the close in time, and so learns of it from the refusal.
    tab.page.route("**/*wait=*", lambda route: None)
    tab.visit(f"game/{second}")
    site.post(f"/v1/contests/{contest}/close", {}, token).expect(200)
    tab.send("1234")
    expect(tab.notice).to_have_text("This contest has closed, so it takes no more guesses.")
    expect(tab.button("Show the code")).to_be_visible()
