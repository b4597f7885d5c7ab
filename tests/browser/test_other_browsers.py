"""The main flows in Firefox and WebKit. Every test also checks the browser's console."""

import shutil

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from tests.browser.webdriver import firefox_tab, webkit_tab
from tests.support.contests import Held
from tests.support.servers import eventually

RESULT = "[aria-label=Result]"
FAIR = "the code never changed, and every score was right"


@pytest.fixture(scope="module")
def firefox(site):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    geckodriver = shutil.which("geckodriver")
    if not (program and geckodriver):
        pytest.skip("needs firefox and geckodriver on the PATH")
    with firefox_tab(site, program, geckodriver) as tab:
        yield tab


@pytest.fixture(scope="module")
def webkit(site, tmp_path_factory):
    driver = shutil.which("WebKitWebDriver")
    if not (driver and shutil.which("Xvfb")):
        pytest.skip("needs WebKitWebDriver and Xvfb on the PATH")
    with webkit_tab(site, driver, tmp_path_factory.mktemp("webkit")) as tab:
        yield tab


@pytest.fixture(params=["firefox", "webkit"])
def tab(request):
    tab = request.getfixturevalue(request.param)
    tab.set_size(1280, 720)
    yield tab
    tab.forget()
    assert tab.take_complaints() == []


def _other_than(secret):
    return "1122" if secret != "1122" else "2211"


def test_a_game_by_keyboard_outlasts_a_reload_and_is_found_fair(tab, secret_of):
    tab.visit()
    tab.control("Play").send_keys(Keys.ENTER)
    secret = secret_of(tab.board_id())
    tab.guess(_other_than(secret))
    tab.type(secret[:3], Keys.BACKSPACE)
    tab.reload()
    tab.expect_rows(1)
    tab.type(secret[2:], Keys.ENTER)
    tab.expect_text(RESULT, FAIR)
    tab.expect_rows(2)


def test_a_game_by_taps_outlasts_a_reload_and_is_found_fair(tab):
    def tap(*colours):
        tab.find(".current .pegs[aria-busy=false]")
        for colour in colours:
            tab.tap(tab.find(f"[aria-label=Pegs] [aria-label*={colour}]"))

    tab.set_size(360, 640)
    tab.visit(f"game/{tab.site.new_game(secret='2114')}")
    tap("red", "red", "blue", "blue")
    tab.tap(tab.control("Submit"))
    tab.expect_rows(1)
    tap("blue", "red")
    tab.reload()
    tap("red", "yellow")
    tab.tap(tab.control("Submit"))
    tab.expect_text(RESULT, FAIR)
    assert not tab.scrolls_sideways()


def test_a_daily_is_won_and_can_be_shared(tab, secret_of):
    tab.visit()
    tab.press("Daily code")
    game_id = tab.board_id()
    secret = secret_of(game_id)
    tab.guess(_other_than(secret), secret)
    tab.expect_text(RESULT, FAIR)
    shared = tab.control("Result to share").get_property("value")
    assert f"{tab.site.game(game_id)['date']}: 2/10" in shared


def test_a_match_against_the_computer_is_played_to_its_end(tab, secret_of):
    tab.visit()
    tab.press("Against the computer")
    match_id = tab.board_id()
    tab.type("2114", Keys.ENTER)
    tab.find(f"{RESULT} [aria-label='blue, red, red, yellow']")
    tab.press("Next round")
    tab.guess(secret_of(tab.site.match(match_id)["game_ids"][1]))
    tab.expect_text("main", "Every round was played.")


def test_a_challenge_is_set_and_then_won_by_a_newcomer_with_its_link(tab, name):
    tab.visit("challenge")
    Select(tab.control("The code")).select_by_visible_text("I choose it")
    tab.find(".slot").click()
    tab.type("2114", Keys.ENTER)
    link = tab.control("Link").get_property("value")
    tab.forget()
    tab.follow(link)
    tab.control("Your name (optional)").send_keys(name)
    tab.press("Start my try")
    tab.guess("1122", "2114")
    tab.expect_text("tbody tr", name)
    tab.expect_text("tbody tr", "Won in 2 guesses")


def test_a_ticket_holder_enters_a_contest_on_a_phone_plays_and_is_in_the_table(
    tab, name, secret_of
):
    contest = Held(tab.site, tab.site.sign_up(f"Maker{name}"), games=1, tickets=1).made
    tab.set_size(360, 640)
    tab.visit(f"contest/{contest['id']}?ticket={contest['tickets'][0]}")
    tab.control("Your name (optional)").send_keys(name)
    tab.press("Enter and play")
    tab.guess(secret_of(tab.board_id()))
    tab.press("The table")
    tab.expect_text("tbody tr", name)
    tab.expect_text("main", "1 of 1 game played")
    assert not tab.scrolls_sideways()


def test_an_uncaught_error_is_noticed(tab):
    """The other tests would pass with a console that could not be read."""
    tab.visit()
    tab.driver.execute_script("setTimeout(() => { throw new Error('on purpose') })")
    [complaint] = eventually(tab.take_complaints)
    assert "on purpose" in complaint
