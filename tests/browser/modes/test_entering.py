"""What challenges and contests share: the way in."""

from playwright.sync_api import expect


def test_the_api_decides_whether_the_way_in_is_offered(tab):
    maker = tab.site.new_guest()
    for kind in "challenge", "contest":
        made = tab.site.post(f"/v1/{kind}s", {}, maker).expect(201)
        full = made | {"cannot_enter": "full"}
        path = f"**/v1/{kind}s/*?limit=40"
        tab.page.route(path, lambda route, _, full=full: route.fulfill(json=full), times=1)
        tab.visit(f"{kind}/{made['id']}")
        expect(tab.main).to_contain_text("every place is taken")
        expect(tab.field("Your name (optional)")).to_be_hidden()


def test_a_link_that_ends_a_sentence_opens_in_spite_of_the_punctuation(tab):
    challenge_id = tab.site.new_challenge(tab.site.new_guest())["id"]
    tab.visit(f"challenge/{challenge_id}).")
    expect(tab.button("Start my try")).to_be_visible()


def test_an_entry_that_comes_just_after_the_close_is_refused_in_the_players_words(tab):
    tab.foresee("409")
    maker = tab.site.new_guest()
    contest_id = tab.site.post("/v1/contests", {}, maker).expect(201)["id"]
    tab.page.route("**/*wait=*", lambda route: None)
    tab.visit(f"contest/{contest_id}")
    tab.site.post(f"/v1/contests/{contest_id}/close", {}, maker).expect(200)
    tab.press("Enter and play")
    expect(tab.notice).to_have_text("This contest has closed, or is full.")
