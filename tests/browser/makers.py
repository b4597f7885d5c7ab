"""Sets up a contest through the API, and opens it in its maker's browser."""

import json

from tests.support.contests import Held


def hold(site, **body):
    """Make a contest whose maker is a new guest. By default, Ada, Alan and Bo have tickets."""
    return Held(site, site.new_guest(), **{"ticket_names": ["Ada", "Alan", "Bo"]} | body)


def sign_in(tab, token, address, **stored):
    """Open a screen in a browser that holds the player's token, and whatever else is `stored`."""
    tab.visit("nowhere")
    for key, value in {"player": {"name": "G", "guest": True, "token": token}, **stored}.items():
        tab.store(key, json.dumps(value))
    tab.visit(address)


def open_as_maker(tab, contest, screen="manage", has_tickets=True):
    """Open a maker's screen. The tickets are stored as release 1.2.0 stored them."""
    contest_id, tickets = contest.made["id"], contest.made["tickets"]
    notes = [{"id": contest_id, "tickets": tickets}] if tickets and has_tickets else []
    sign_in(tab, contest.maker, f"{screen}/{contest_id}", tickets=notes)


def link_of(tab, number):
    return tab.field(f"Link of ticket {number}").input_value()


def tickets_of(tab, contest_id):
    return tab.site.get(f"/v1/contests/{contest_id}/tickets", tab.token).expect(200)["tickets"]
