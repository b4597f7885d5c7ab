"""Names as people type them: of players, seats and trials, and of choices."""

import re
import secrets
import unicodedata

from server.engine.refusals import NameTaken, quote

MAX_NAME = 32
MAX_LABEL = 64

# Persian, the Indic scripts and emoji need these two. Other format characters reorder or hide text.
_JOINERS = "\u200c\u200d"
_REFUSED_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# The flags of Wales, Scotland and other regions are a black flag with their code in tag characters.
_FLAG = re.compile(r"(\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f)")
# What else prints as nothing: Unicode's default ignorables, and the blank Braille cell.
_INVISIBLE = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2065\u2800\u3164"
    r"\ufe00-\ufe0f\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


def clean_name(typed: str, limit: int) -> str:
    """The name as it is kept. Raises ValueError, with the cause, if it cannot be one."""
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


def name_taken(name: str) -> NameTaken:
    return NameTaken(f"The name {quote(name)} is taken, in this or another case. Choose another.")


def guest_name() -> str:
    """Make up a name for a player who has not chosen one. It need not be unique."""
    return f"Guest {secrets.randbelow(9000) + 1000}"


def printable(text: str) -> str:
    """Replace what a name may not hold, in text that may have been stored by other means."""
    pieces = _FLAG.split(text)  # Every other piece is a flag.
    pieces[::2] = ["".join("\ufffd" if _is_control(c) else c for c in each) for each in pieces[::2]]
    return "".join(pieces)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in _REFUSED_CATEGORIES and character not in _JOINERS


def name_key(name: str) -> str:
    """Equal for names that count as the same. Marks that do not show make no difference."""
    folded = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def choice_key(typed: str) -> str:
    """Names of variants and other choices match in any case, with `_` or a space for `-`."""
    return "-".join(unicodedata.normalize("NFKC", typed).casefold().replace("_", " ").split())
