"""Validates and normalises the names of players, seats and trials, and of options like variants."""

import re
import secrets
import unicodedata

from server.engine.refusals import NameTaken, quote

MAX_NAME = 32
MAX_LABEL = 64
ERASED_NAME = "A former player"
"""What the playable page shows in place of an erased player's name. Nobody may choose it."""

# Names may contain the zero-width joiner and non-joiner, which Persian, the Indic scripts and emoji
# need. Other Unicode format characters are refused, because they reorder or hide text.
_JOINERS = "\u200c\u200d"
_REFUSED_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# The flag emoji of regions such as Wales are a black flag followed by Unicode tag characters. Tag
# characters are allowed only inside such a flag.
_FLAG = re.compile(r"(\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f)")
# Other characters that display as nothing: Unicode's default ignorable code points, and the blank
# Braille cell.
_INVISIBLE = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2065\u2800\u3164"
    r"\ufe00-\ufe0f\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


def clean_name(typed: str, limit: int) -> str:
    """Return the name trimmed and normalised (NFC) for storage.

    Raise `ValueError` if the name is empty, is longer than `limit`, contains a control character,
    or has no visible character.
    """
    name = unicodedata.normalize("NFC", typed.strip())
    if not 1 <= len(name) <= limit:
        raise ValueError(f"Must be 1 to {limit} characters long, not {len(name)}.")
    for character in _FLAG.sub("", name):
        if _is_control(character):
            raise ValueError(
                f"Must hold no control or direction marks; take out U+{ord(character):04X}."
            )
    if not name_key(name):
        raise ValueError("Must hold a visible character.")
    return name


def clean_player_name(typed: str) -> str:
    """Clean the name of a player or a seat as `clean_name` does, and refuse the reserved name."""
    name = clean_name(typed, MAX_NAME)
    if "".join(filter(str.isalnum, name_key(name))) == name_key(ERASED_NAME).replace(" ", ""):
        raise ValueError(f'Must not be "{ERASED_NAME}", which stands for a deleted player.')
    return name


def name_taken(name: str) -> NameTaken:
    return NameTaken(f"The name {quote(name)} is taken, in this or another case. Choose another.")


def guest_name() -> str:
    """Return a name like "Guest 1234" for a player who chose no name. It may not be unique."""
    return f"Guest {secrets.randbelow(9000) + 1000}"


def printable(text: str) -> str:
    """Replace control characters with U+FFFD, to safely display unvalidated text."""
    pieces = _FLAG.split(text)  # Every other piece is a flag.
    pieces[::2] = ["".join("\ufffd" if _is_control(c) else c for c in each) for each in pieces[::2]]
    return "".join(pieces)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in _REFUSED_CATEGORIES and character not in _JOINERS


def name_key(name: str) -> str:
    """Return the key for comparing names, which ignores case, extra spaces and invisible marks."""
    folded = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def choice_key(typed: str) -> str:
    """Normalise a typed option, like a variant's name: lower case, with `-` for `_` or spaces."""
    return "-".join(unicodedata.normalize("NFKC", typed).casefold().replace("_", " ").split())
