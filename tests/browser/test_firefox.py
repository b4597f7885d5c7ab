"""The main flows in Firefox. Every test also checks the browser's console."""

import shutil

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from tests.browser.firefox import FirefoxTab, running_firefox

RESULT = "[aria-label=Result]"
FAIR = "the code never changed, and every score was right"


@pytest.fixture(scope="module")
def firefox(site):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    geckodriver = shutil.which("geckodriver")
    if not (program and geckodriver):
        pytest.skip("needs firefox and geckodriver on the PATH")
    with running_firefox(program, geckodriver) as driver:
        yield FirefoxTab(driver, site)


@pytest.fixture
def tab(firefox):
    firefox.complaints.clear()
    firefox.set_size(1280, 720)
    yield firefox
    firefox.forget()
    assert firefox.complaints == []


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
    page = tab.find("html")
    assert page.get_property("scrollWidth") == page.get_property("clientWidth") <= 360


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
    tab.driver.get(link)
    tab.control("Your name (optional)").send_keys(name)
    tab.press("Start my try")
    tab.guess("1122", "2114")
    tab.expect_text("tbody tr", name)
    tab.expect_text("tbody tr", "Won in 2 guesses")
