"""Users' text stays text in a CSV file, and removing one apostrophe restores it."""

import random

import pytest

from server.engine.names import printable
from server.services.spreadsheets import keep_as_text, to_file
from tests.support import sheets

FORMULAS = ["=1+1", "+1", "-x", "@SUM(A1)", "＝2+2", " =1+1"]
CONVERTED = [
    "007",
    "1e5",
    "1/2",
    "3 May",
    "2 PM",
    "$5",
    "50%",
    "１２",
    "TRUE",
    "NA",
    "None",
    "#N/A",
]
PLAIN = ['Zoë, "Z"', "山田", "Guest 1234", "gpt-4", "a;=1+1", "May", "P1", "Nana", "O'Neil"]


def loaded(*texts):
    file = b"".join(to_file(["name", "n"], [[(keep_as_text(text), 1)] for text in texts]))
    return [line["name"] for line in sheets.lines(file.decode())]


@pytest.mark.parametrize("text", [*FORMULAS, *CONVERTED, "'t Hooft", "'=1+1"])
def test_text_that_a_spreadsheet_would_change_gets_one_apostrophe(text):
    assert loaded(text) == [f"'{text}"]


def test_other_text_is_left_alone():
    assert loaded(*PLAIN) == PLAIN


def test_any_text_loads_in_pandas_as_text_and_can_be_restored():
    chance = random.Random(7)
    pieces = [*"019.,;\"'=+-eE #\\\r\n\0é", "nan", "inf", "NULL", "True", "N/A", "1.#IND"]
    for _ in range(300):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 3)))
        [cell] = loaded(text)
        assert cell.removeprefix("'") == printable(text)
