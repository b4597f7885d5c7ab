import json
import random
import re
from functools import partial

import pytest

from server.engine.notation import read_code, read_secret, read_written_code, write_code
from server.engine.palettes import LOOKS, Palette
from server.engine.refusals import InvalidSecret, UnknownPeg, WrongLength
from server.engine.rules import Blanks, Rules
from server.engine.variants import set_up


def any_board(chance):
    palette = chance.choice(list(Palette))
    colors = chance.randint(2, 9 if palette is Palette.NUMBERS else 10)
    return Rules(chance.randint(2, 10), colors, 10, palette=palette)


@pytest.mark.parametrize(
    "typed",
    [
        [1, 1, 2, 3],
        ["1", "1", "2", "3"],
        ["red", "Red", "BLUE", " green "],
        "1123",
        1123,
        "1 1 2 3",
        "1,1,2,3",
        "1; 1; 2; 3",
        "red red blue green",
        "Red, red, blue, green",
        "1-1-2-3",
        "r r b g",
        "RRBG",
        "re re bl gr",
        " 1123\r\n",
        "1,,1,2,3,",
        "１１２３",
        "١١٢٣",
        "1\u00a01\t2\u20133",
        "1、1、2、3",
        "\ufeff11\u200b23",
        "[1 1 2 3]",
        "[red, red, blue, green]",
        "'1123'",
        "“red” “red” “blue” “green”",
        "[1] [1] [2] [3]",
        "1\ufe0f\u20e31\ufe0f\u20e32\u20e33\ufe0f\u20e3",
        "**1123**",
        "*red* *red* **blue** green!",
        "__1123__",
        "_red red blue green_",
        "```json\n[1, 1, 2, 3]\n```",
        "`1123`.",
        "1123.",
        "**1, 1, 2, 3?**",
        "🔴🟥🔵🟢",
        "🔴\ufe0f red, 🟦 3",
        ["🔴", "'red'", "[2]", "🟩"],
    ],
)
def test_a_guess_is_the_same_however_it_is_typed(typed):
    assert read_code(typed, set_up()) == (1, 1, 2, 3)


@pytest.mark.parametrize(
    "typed",
    [
        "1__2",
        "1 blank BLANK 2",
        [1, None, "", 2],
        [1, "_", " ", 2],
        "[1, None, null, 2]",
        "['1', '', '', '2']",
        "🔴__🟡",
    ],
)
def test_a_blank_has_several_spellings(typed):
    assert read_code(typed, set_up("easy")) == (1, None, None, 2)


def test_grey_is_gray():
    assert read_code("grey gray gra gre bla blu 10", set_up("extreme")) == (9, 9, 9, 6, 8, 3, 10)


@pytest.mark.parametrize(
    ("variant", "typed", "refusal", "says"),
    [
        ("classic", "red red pink blue", UnknownPeg, "Peg 3 is 'pink'; this game uses red, blue"),
        ("hard", "bl re re re re re", UnknownPeg, "blue or black"),
        ("extreme", "1023456", UnknownPeg, "10 needs separators"),
        ("extreme", "10234567", WrongLength, "10 needs separators"),
        ("bulls-and-cows", 123, WrongLength, '"0123"'),
        ("bulls-and-cows", "r b g y", UnknownPeg, "the digits 0 to 9"),
        ("classic", "1.1.2.3", UnknownPeg, "'1.1.2.3' is not a peg"),
        ("classic", "red or blue green", UnknownPeg, "reads as prose"),
        ("classic", "1\u20e3 red blue green", UnknownPeg, "Peg 1 is"),
        ("bulls-and-cows", "Guess: 1238", UnknownPeg, "'Guess:' is not a peg"),
        ("bulls-and-cows", "I think 1234", UnknownPeg, "'I' is not a peg"),
        ("bulls-and-cows", "<guess>1234</guess>", UnknownPeg, "'<guess>1234</guess>' is not"),
        ("bulls-and-cows", "1234...", UnknownPeg, "'1234...' is not a peg"),
        ("bulls-and-cows", "12*34", UnknownPeg, "'12*34' is not a peg"),
        ("classic", "[1123", WrongLength, "'[' is left open"),
        ("classic", "1) 1123", UnknownPeg, "'1)' is not a peg"),
        ("classic", "red", WrongLength, "4 pegs, not 1"),
        ("classic", "rrb", WrongLength, "4 pegs, not 3"),
        ("easy", "_1234_", WrongLength, "4 pegs, not 6"),
        ("classic", "BEAD", UnknownPeg, 'palette to "letters"'),
        ("classic", "🔴🔴🔵⚫", UnknownPeg, "Peg 4 is 'black'"),
        ("classic", "🔵", WrongLength, "4 pegs, not 1"),
        ("extreme", "[1, 2, 3, 4, 5, 6, 1", UnknownPeg, "'[' is left open"),
        ("hard", "['bl', 1, 1, 1, 1, 1]", UnknownPeg, "blue or black"),
        ("classic", "", WrongLength, "4 pegs, not 0"),
        ("classic", [1, 1, 2, -3], UnknownPeg, "Peg 4 is '-3'"),
        ("classic", ["1", "1", "2", "9" * 5000], UnknownPeg, "9…'"),
        ("classic", "11\x1b2", UnknownPeg, r"'\x1b'"),
    ],
)
def test_a_refusal_names_the_cause(variant, typed, refusal, says):
    with pytest.raises(refusal) as raised:
        read_code(typed, set_up(variant))
    assert says in raised.value.detail


@pytest.mark.parametrize("typed", ["123", "1237", "1123", "12_3"])
def test_a_secret_that_is_unreadable_or_against_the_rules_is_invalid(typed):
    with pytest.raises(InvalidSecret):
        read_secret(typed, set_up("easy"))


def as_node_prints(values):
    """As `console.log` does, which breaks a long list into lines."""
    pegs = [repr(value).replace("None", "null") for value in values]
    return f"[ {', '.join(pegs)} ]" if len(pegs) < 7 else "[\n  " + ",\n  ".join(pegs) + "\n]"


def test_any_code_reads_back_as_python_javascript_or_json_prints_it():
    chance = random.Random(15)
    printers = (
        str,
        lambda pegs: str(tuple(pegs)),
        as_node_prints,
        json.dumps,
        partial(json.dumps, separators=",:"),
        partial(json.dumps, indent=2),
    )
    for _ in range(500):
        rules = any_board(chance)
        code = tuple(chance.choices([*rules.values, None], k=rules.pegs))
        names = [None if peg is None else rules.name_of(peg) for peg in code]
        for printed in (printer(pegs) for printer in printers for pegs in (list(code), names)):
            assert read_code(printed, rules) == code, printed


DRESSES = ["**{}**", "*{}*", "***{}***", "_{}_", "__{}__", "{}.", "{}!", "{}?!", "**{}.**", "*{}*."]


def reading(typed, rules):
    try:
        return read_code(typed, rules)
    except (UnknownPeg, WrongLength):
        return None


def test_a_dressed_code_reads_as_its_plain_form_or_not_at_all():
    """The plain form may be too long or too short, and may have blanks."""
    chance, read = random.Random(24), 0
    for _ in range(1500):
        palette, blanks = chance.choice(list(Palette)), chance.choice(list(Blanks))
        rules = Rules(
            chance.randint(2, 8), chance.randint(2, 9), 10, blanks=blanks, palette=palette
        )
        length = rules.pegs + chance.choice([0, 0, 0, 1, -1])
        pegs = chance.choices([*map(str, rules.values[: rules.colors] * 3), "_"], k=length)
        plain = chance.choice(["", " ", ", "]).join(pegs)
        keycaps = re.sub("([0-9])", "\\1\ufe0f\u20e3", plain)
        for typed in (keycaps, *(dress.format(plain) for dress in DRESSES)):
            code = reading(typed, rules)
            has_its_own_blanks = typed.count("_") > plain.count("_") and code and None in code
            assert code in (None, reading(plain, rules)) or has_its_own_blanks, (typed, rules)
            assert "_" in typed or code == reading(plain, rules), (typed, rules)
            read += code is not None
    assert read > 5000


def test_codes_survive_every_notation():
    chance = random.Random(2)
    for _ in range(1000):
        rules = any_board(chance)
        code = tuple(chance.choices([*rules.values, None], k=rules.pegs))
        names = [rules.name_of(peg).upper() for peg in code]
        for typed in (write_code(code), list(code), names, chance.choice(" ,;-").join(names)):
            assert read_code(typed, rules) == code
        assert read_written_code(write_code(code)) == code


@pytest.mark.parametrize("palette", [Palette.CLASSIC, Palette.LEVELS, Palette.SYMBOLS])
@pytest.mark.parametrize("trait", ["name", "shape", "hex", "safe_hex"])
def test_no_two_pegs_of_a_palette_share_a_trait(palette, trait):
    assert len({getattr(look, trait) for look in LOOKS[palette]}) == 10
