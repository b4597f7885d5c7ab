"""The page as a site serves it: behind nginx, on PostgreSQL, and by plain HTTP."""

from playwright.sync_api import expect

from tests.browser.tab import PLAIN_HOST
from tests.support import stored
from tests.support.marks import needs, on_postgres
from tests.support.nginx import proxy_for
from tests.support.servers import Server


@needs("nginx")
@on_postgres
def test_behind_nginx_on_postgresql_a_match_is_live_and_outlasts_its_node(
    new_tab, database_url, db
):
    host, guest = new_tab(), new_tab()
    settings = {"workers": 1, "CODEBREAKER_TRUSTED_PROXIES": "1"}
    with Server(database_url, **settings) as node, proxy_for([node]) as proxy:
        for tab in host, guest:
            tab.origin = proxy.url
            # The last of these is a reply that the node's death cuts short.
            tab.foresee("503", "ERR_CONNECTION", "ERR_CONTENT_LENGTH_MISMATCH")
        host.visit()
        host.guess(stored.secret_of(db, host.start_game("Daily code")).replace(",", ""))
        expect(host.main).to_contain_text("Of 1 ranked try, 1 cracked it.")
        host.start_match(Where="By a link")
        guest.join(host.field("Link").input_value())
        host.send("1234")
        guest.guess("1111")
        node.kill()
        guest.send("1243")
        expect(guest.notice).not_to_be_empty()
        with Server(database_url, port=node.address[1], **settings):
            for tab in host, guest:
                tab.expect_scores("1 black 0 white", "2 black 2 white")
                expect(tab.notice).to_be_empty()
                tab.page.close()


def test_on_plain_http_text_is_selected_for_copying_and_the_check_says_it_cannot_run(
    tab, secret_of
):
    def selected():
        tab.page.get_by_text("It is selected. Copy it from the box.").wait_for()
        return tab.page.evaluate("getSelection().toString()")

    tab.origin = tab.site.url.replace("127.0.0.1", PLAIN_HOST)
    tab.visit()
    assert tab.page.evaluate("[navigator.clipboard, crypto.subtle]") == [None, None]
    tab.guess(secret_of(tab.start_game("Daily code")))
    expect(tab.result).to_contain_text("The commitment was not checked")
    tab.press("Share")
    assert selected().startswith("Codebreaker Classic")
    tab.visit("records")
    tab.press("Copy")
    assert selected() == tab.token
    match_id = tab.start_match(Where="By a link")
    tab.press("Copy")
    assert selected() == f"{tab.origin}/#/match/{match_id}"
    expect(tab.main).not_to_contain_text("only on this computer")
