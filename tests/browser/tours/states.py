"""The rarer states of a game, a daily, a challenge and a key."""

import json

from playwright.sync_api import expect


def screens(tab, secret_of):
    tab.visit("daily?variant=bulls-and-cows-1-9&date=2999-01-01")
    expect(tab.button("Play today’s code")).to_be_visible()
    yield "a date to come"
    tab.guess(secret_of(tab.start_game("Play today’s code")))
    expect(tab.link("Yesterday’s board")).to_be_visible()
    yield "a daily win"
    challenge = tab.site.new_challenge(tab.site.new_guest(), secret="1234")
    tab.visit(f"challenge/{challenge['id']}")
    tab.start_game("Start my try")
    tab.guess("1234")
    yield "the end of a try"
    tab.store("set-aside", json.dumps([{"id": "old", "token": "old", "name": "Ann"}]))
    tab.visit("records")
    yield "a key set aside"
