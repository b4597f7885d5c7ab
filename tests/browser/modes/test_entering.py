"""What challenges and contests share: the way in."""

from playwright.sync_api import expect

from server.engine.competitions import MAX_ENTRANTS


def _show_with(tab, kind, made, entrants):
    path = f"/v1/{kind}s/{made['id']}"
    seen = {**tab.site.get(path).json, "entrants": entrants}
    tab.page.route(f"**{path}", lambda route: route.fulfill(json=seen), times=1)
    tab.visit()
    tab.visit(f"{kind}/{made['id']}")


def test_the_way_in_is_offered_up_to_the_servers_limit_of_entrants(tab):
    maker = tab.site.new_guest()
    for kind in "challenge", "contest":
        made = tab.site.post(f"/v1/{kind}s", {}, maker).expect(201)
        _show_with(tab, kind, made, MAX_ENTRANTS - 1)
        expect(tab.field("Your name (optional)")).to_be_visible()
        _show_with(tab, kind, made, MAX_ENTRANTS)
        expect(tab.main).to_contain_text("Nobody can enter now.")


def test_an_entry_that_comes_just_after_the_close_is_refused_in_the_players_words(tab):
    tab.foresee("409")
    maker = tab.site.new_guest()
    contest_id = tab.site.post("/v1/contests", {}, maker).expect(201)["id"]
    tab.page.route("**/*wait=*", lambda route: None)
    tab.visit(f"contest/{contest_id}")
    tab.site.post(f"/v1/contests/{contest_id}/close", {}, maker).expect(200)
    tab.press("Enter and play")
    expect(tab.notice).to_have_text("This contest has closed, or is full.")
