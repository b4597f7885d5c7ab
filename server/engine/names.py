"""Names as people type them: of players, seats and trials, and of choices."""

import unicodedata

MAX_NAME = 32
MAX_LABEL = 64

# Persian, the Indic scripts and emoji need these two. Other format characters reorder or hide text.
_JOINERS = "\u200c\u200d"
_REFUSED_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Letters and symbols by category, which print as nothing.
_FILLERS = "\u034f\u115f\u1160\u2800\u3164\uffa0"


def clean_name(typed: str, limit: int) -> str:
    """The name as it is kept. Raises ValueError, with the cause, if it cannot be one."""
    name = unicodedata.normalize("NFC", typed.strip())
    if not 1 <= len(name) <= limit:
        raise ValueError(f"Must be 1 to {limit} characters long, not {len(name)}.")
    for character in name:
        if is_control(character):
            raise ValueError(
                f"Must hold no control or direction marks; take out U+{ord(character):04X}."
            )
    if not name_key(name):
        raise ValueError("Must hold a visible character.")
    return name


def is_control(character: str) -> bool:
    return unicodedata.category(character) in _REFUSED_CATEGORIES and character not in _JOINERS


def name_key(name: str) -> str:
    """Equal for names that count as the same. Marks that do not show make no difference."""
    shown = "".join(character for character in name if not _is_invisible(character))
    folded = unicodedata.normalize("NFKC", shown).casefold()
    return unicodedata.normalize("NFKC", folded).strip()


def _is_invisible(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return is_variation_selector or character in _JOINERS or character in _FILLERS


def choice_key(typed: str) -> str:
    """Names of variants and other choices match in any case, with `_` or a space for `-`."""
    return "-".join(typed.casefold().replace("_", " ").split())
