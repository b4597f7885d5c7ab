"""Reading codes as people type them, and writing them one way."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from server.engine.palettes import Palette
from server.engine.refusals import InvalidSecret, UnknownPeg, WrongLength, quote
from server.engine.rules import Code, Peg, Rules

Typed = str | int | Sequence[str | int | None]
"""A code as it was sent."""

BLANK = "_"
# Beside ASCII: the dashes that editors make of a hyphen, and ideographic and Arabic marks.
_SEPARATORS = re.compile(r"[\s,;\-\u2010-\u2015\u2212\u3001\u060c\u061b]+")
# Zero-width marks come along when text is pasted.
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]")
# What programs and chat put around a code or a peg. Empty quotes are a blank, as "" is in a list.
_WRAPPERS = re.compile(r"""[\[\](){}'"`\u2018\u2019\u201c\u201d]""")
_EMPTY_QUOTES = re.compile(r"""(?<![^\s,;\[({])(''|"")(?![^\s,;\])}])""")
_EMOJI = {
    "red": "🔴🟥",
    "blue": "🔵🟦",
    "green": "🟢🟩",
    "yellow": "🟡🟨",
    "purple": "🟣🟪",
    "orange": "🟠🟧",
    "brown": "🟤🟫",
    "black": "⚫⬛",
    "white": "⚪⬜",
}
_EMOJI_AS_WORDS = {ord(each): f" {name} " for name, emoji in _EMOJI.items() for each in emoji}
_BLANK_WORDS = {BLANK, "blank", "none", "null", ""}
_SPELLINGS = {"grey": "gray"}


@lru_cache(maxsize=8192)
def write_code(code: Code) -> str:
    """The one written form, as in `1,_,2,2`: for the commitment and for the database."""
    return ",".join(BLANK if peg is None else str(peg) for peg in code)


@lru_cache(maxsize=8192)
def read_written_code(text: str) -> Code:
    return tuple(None if peg == BLANK else int(peg) for peg in text.split(","))


def read_code(typed: Typed, rules: Rules) -> Code:
    """Read a code as it was typed. Whether it is a legal move is not asked here."""
    is_short_text = isinstance(typed, str) and len(typed) <= 32
    return _read_remembered(typed, rules) if is_short_text else _read(typed, rules)


def _read(typed: Typed, rules: Rules) -> Code:
    words, run_together = _words(typed)
    advice = _advice(typed, words, rules) if run_together else ""
    if rules.palette is not Palette.LETTERS and words and all(map(_is_a_letter, words)):
        advice += ' For pegs A to J, set the palette to "letters" in the rules.'
    if len(words) != rules.pegs:
        raise WrongLength(f"This game takes {rules.pegs} pegs, not {len(words)}.{advice}")
    return tuple(_peg(word, place, rules, advice) for place, word in enumerate(words, start=1))


# A bot's batch makes the same few guesses in many games.
_read_remembered: Callable[[Typed, Rules], Code] = lru_cache(maxsize=4096)(_read)


def read_secret(typed: Typed, rules: Rules) -> Code:
    try:
        secret = read_code(typed, rules)
    except (WrongLength, UnknownPeg) as refusal:
        raise InvalidSecret(refusal.detail) from None
    rules.check_secret(secret)
    return secret


def _clean(text: str) -> str:
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return text.strip().casefold()


def _words(typed: Typed) -> tuple[list[str], bool]:
    """Return a word for each peg, and whether they were typed with nothing between them."""
    if not isinstance(typed, str | int):
        return ["" if peg is None else _listed_word(str(peg)) for peg in typed], False
    text = _unwrapped(_clean(str(typed)))
    if has_emoji := (spelled := text.translate(_EMOJI_AS_WORDS)) != text:
        text = spelled.replace(BLANK, f" {BLANK} ")
    words = [word for word in _SEPARATORS.split(text) if word]
    return (list(words[0]), True) if len(words) == 1 and not has_emoji else (words, False)


def _listed_word(peg: str) -> str:
    word = _clean(peg)
    return _unwrapped(word).translate(_EMOJI_AS_WORDS).strip() or word


def _unwrapped(text: str) -> str:
    """Take out brackets and quotes. A bracket left open stays, since the code may be cut short."""
    if any(text.count(opener) != text.count(closer) for opener, closer in ("[]", "()", "{}")):
        return text
    return _WRAPPERS.sub(" ", _EMPTY_QUOTES.sub(BLANK, text))


def _is_a_letter(word: str) -> bool:
    return len(word) == 1 and "a" <= word <= "j"


def _advice(typed: Typed, words: list[str], rules: Rules) -> str:
    """The way out of the traps in typing pegs with nothing between them."""
    text = "".join(words)
    if isinstance(typed, int) and 0 in rules.values and len(text) < rules.pegs:
        return f' A number cannot start with 0; quote it, as "{text.zfill(rules.pegs)}".'
    if 10 in rules.values and "10" in text:
        return ' Colour 10 needs separators between the pegs, as in "10 2 3".'
    if len(text) > rules.pegs and not text.isdecimal():
        return " Each character was read as a peg; put spaces or commas between longer ones."
    return ""


def _peg(word: str, place: int, rules: Rules, advice: str) -> Peg:
    if word.isdecimal() and len(word) <= 2 and (value := int(word)) in rules.values:
        return value
    if word in _BLANK_WORDS:
        return None
    start = _SPELLINGS.get(word, word)
    fits = [look for look in rules.looks if look.name.casefold().startswith(start)]
    if len(fits) == 1:
        return fits[0].value
    if fits:
        names = " or ".join(look.name for look in fits)
        raise UnknownPeg(
            f"Peg {place} is {quote(word)}, which could be {names}; type more of it.{advice}"
        )
    raise UnknownPeg(f"Peg {place} is {quote(word)}; this game uses {_in_use(rules)}.{advice}")


def _in_use(rules: Rules) -> str:
    first, last = rules.looks[0], rules.looks[-1]
    if last.name.isdecimal():
        return f"the digits {first.name} to {last.name}"
    if rules.palette is Palette.LETTERS:
        return f"the letters {first.name} to {last.name} (or {first.value} to {last.value})"
    return f"{', '.join(look.name for look in rules.looks)} (or {first.value} to {last.value})"
