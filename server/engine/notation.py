"""Parses codes in the many ways that people type them, and serializes codes in one format."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from server.engine.palettes import LOOKS, Look, Palette
from server.engine.refusals import (
    InvalidRequest,
    InvalidSecret,
    Refusal,
    UnknownPeg,
    WrongLength,
    quote,
)
from server.engine.rules import Blanks, Code, Peg, Rules


class Submission(ABC):
    """The base class for a guess that a client sent as something other than a plain code."""

    @abstractmethod
    def code_text(self, rules: Rules) -> str:
        """Return the text to parse as a code, or raise a `Refusal` if there is no such text."""

    @abstractmethod
    def excerpt(self, rules: Rules, limit: int) -> object:
        """Return what to record if the guess is refused. Only `limit` characters will be stored."""


@dataclass(frozen=True)
class Unreadable(Submission):
    """Stands in for a submitted guess that is too long to parse, or has the wrong JSON type.

    The guess is passed to its game like any other, so that the error is recorded and counted there.
    """

    sent: object
    why: str
    is_too_long: bool
    field: str = "guess"

    def code_text(self, rules: Rules) -> str:
        if self.is_too_long:
            raise WrongLength(f"The guess is too long. {self.why} Send the code alone.")
        raise InvalidRequest({self.field: [self.why]})

    def excerpt(self, rules: Rules, limit: int) -> object:
        return self.sent


Typed = str | int | Sequence[str | int | None] | Submission
"""A code as the client sent it, before parsing."""

BLANK = "_"
# What may separate pegs. Besides ASCII, this includes the dashes that editors substitute for a
# hyphen, the ideographic comma, and the Arabic comma and semicolon.
_SEPARATORS = re.compile(r"[\s,;\-\u2010-\u2015\u2212\u3001\u060c\u061b]+")
# Invisible characters that often come with pasted text. They are removed before parsing.
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]")
# Brackets and quotes that programs and chat messages put around a code or a peg. A pair of empty
# quotes means a blank peg, as "" does in a JSON list.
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
_EMOJI_AS_WORDS[ord("🔟")] = " 10 "
_KEYCAP = re.compile(r"([0-9])\u20e3")
# Markdown emphasis and the punctuation that ends a sentence are ignored. An ellipsis is not
# ignored, because it may mean that pegs were left out.
_STARRED = re.compile(r"(?<![\w*])(\*{1,3})([^*]+)\1(?![\w*])")
_UNDERSCORED = re.compile(r"(_{1,3})([^_]+)\1")
_LAST_MARK = re.compile(r"(?<![.!?])([.\u3002]|[!?]+)\s*$")
_FENCE = re.compile(r"^```(json|text|plaintext|txt|python)\s*\n", re.IGNORECASE)
_BRACKETS = (("[", "]"), ("(", ")"), ("{", "}"))
_BLANK_WORDS = {BLANK, "blank", "none", "null", ""}
_SPELLINGS = {"grey": "gray"}


@lru_cache(maxsize=8192)
def write_code(code: Code) -> str:
    """Serialize a code as text like `1,_,2,2`, for the database and for the commitment hash."""
    return ",".join(BLANK if peg is None else str(peg) for peg in code)


@lru_cache(maxsize=8192)
def read_written_code(text: str) -> Code:
    """Parse text that `write_code` produced."""
    return tuple(None if peg == BLANK else int(peg) for peg in text.split(","))


def read_code(typed: Typed, rules: Rules) -> Code:
    """Parse a typed code, and return a tuple of peg values with None for each blank.

    `typed` may be a string, an integer or a list, and may use numbers, colour names, initials or
    emoji. Raise `WrongLength` if the number of pegs is wrong, or `UnknownPeg` if a peg is not in
    the palette of `rules`. Use `Rules.check_guess` to check that the code is also a legal move.

    >>> rules = Rules(pegs=4, colors=6, max_guesses=10)
    >>> read_code("red red blue green", rules)
    (1, 1, 2, 3)
    >>> read_code("RRBG", rules) == read_code(1123, rules)
    True
    """
    is_short_text = isinstance(typed, str) and len(typed) <= 32
    return _read_remembered(typed, rules) if is_short_text else _read(typed, rules)


def _read(typed: Typed, rules: Rules) -> Code:
    if isinstance(typed, Submission):
        return read_code(typed.code_text(rules), rules)
    words, run_together = _words(typed, rules)
    advice = _advice(typed, words, rules) if run_together else ""
    if rules.palette is not Palette.LETTERS and words and all(map(_is_a_letter, words)):
        advice += ' For pegs A to J, set the palette to "letters" in the rules.'
    if isinstance(typed, str):
        _check_brackets("".join(words), UnknownPeg if len(words) == rules.pegs else WrongLength)
    if len(words) != rules.pegs:
        _check_not_prose(words, run_together, rules)
        raise WrongLength(f"This game takes {rules.pegs} pegs, not {len(words)}.{advice}")
    if "or" in words[1:-1] and all(len(word) > 2 for word in words if word != "or"):
        raise UnknownPeg("'or' between two names reads as prose. For orange, type more of it.")
    return tuple(_peg(word, place, rules, advice) for place, word in enumerate(words, start=1))


def _check_brackets(text: str, refusal: type[Refusal]) -> None:
    for opener, closer in _BRACKETS:
        if text.count(opener) > text.count(closer):
            raise refusal(f"The bracket '{opener}' is left open, so the code may be cut short.")


def _check_not_prose(words: list[str], run_together: bool, rules: Rules) -> None:
    """Raise `UnknownPeg` if any of the typed `words` is not a peg, as in "my guess is 1234".

    This parser never extracts a code from a sentence. `replies.py` does that, on request.
    """
    for word in words:
        if not (word.isdecimal() or word.casefold() in _BLANK_WORDS or _looks_like(word, rules)):
            shown = quote("".join(words) if run_together else word)
            why = f"{shown} is not a peg; this game uses {_in_use(rules)}."
            raise UnknownPeg(f"{why} Send the code alone, with spaces between names.")


# Parsing is cached, because a bot sends the same few guesses to many games.
_read_remembered: Callable[[Typed, Rules], Code] = lru_cache(maxsize=4096)(_read)


def read_secret(typed: Typed, rules: Rules) -> Code:
    """Parse and validate a secret that a client chose. Raise `InvalidSecret` for any fault."""
    try:
        secret = read_code(typed, rules)
    except (WrongLength, UnknownPeg) as refusal:
        raise InvalidSecret(refusal.detail) from None
    rules.check_secret(secret)
    return secret


def resembles_code(text: str, rules: Rules) -> bool:
    """Tell whether `text` is an attempt at a code, which need not be valid in this game.

    An attempt is any number of pegs, including numbers and colours that this game leaves out. A row
    of the right length in which just one word is not a peg is also an attempt.
    """
    words, _ = _words(text, rules)
    pegs = _peg_words(rules.palette)
    others = sum(not (word.isdecimal() or word.casefold() in pegs) for word in words)
    return bool(words) and others <= (1 if len(words) == rules.pegs > 2 else 0)


@cache
def _peg_words(palette: Palette) -> frozenset[str]:
    """Return every word that can name a peg of the palette, including shortened names."""
    names = [look.name.casefold() for look in LOOKS[palette]]
    starts = {name[:length] for name in names for length in range(1, len(name) + 1)}
    return frozenset({*starts, *_BLANK_WORDS, *_SPELLINGS})


def _clean(text: str) -> str:
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return text.strip()


def _words(typed: str | int | Sequence[str | int | None], rules: Rules) -> tuple[list[str], bool]:
    """Split a typed code into one word per peg. Also return whether it had no separators."""
    if not isinstance(typed, str | int):
        return ["" if peg is None else _listed_word(str(peg)) for peg in typed], False
    text = _LAST_MARK.sub("", _unwrapped(_FENCE.sub("", _clean(str(typed))))).strip()
    words, run_together = _split(text, rules)
    # An underscore normally means a blank peg. Treat underscores as Markdown emphasis only when the
    # rules forbid blanks.
    has_blanks = BLANK in words and len(words) == rules.pegs
    if (
        rules.blanks is Blanks.FORBIDDEN
        and not has_blanks
        and (inside := _UNDERSCORED.fullmatch(text))
    ):
        return _split(_LAST_MARK.sub("", inside[2]), rules)
    return words, run_together


def _split(text: str, rules: Rules) -> tuple[list[str], bool]:
    if has_emoji := (spelled := _spelled_out(text)) != text:
        text = spelled.replace(BLANK, f" {BLANK} ")
    words = [word for word in _SEPARATORS.split(text) if word]
    if len(words) != 1 or has_emoji:
        return words, False
    is_one_name = len(words[0]) != rules.pegs and any(
        words[0].casefold() == look.name for look in rules.looks
    )
    return (words, False) if is_one_name else (list(words[0]), True)


def _spelled_out(text: str) -> str:
    """Replace each colour emoji with its name, and each keycap emoji with its digit.

    Keycaps are left alone if the text also has names, since they then probably number a list.
    """
    if text.isascii():
        return text
    spelled = text.translate(_EMOJI_AS_WORDS)
    return spelled if any(map(str.isalpha, spelled)) else _KEYCAP.sub(r" \1 ", spelled)


def _listed_word(peg: str) -> str:
    word = _clean(peg)
    return _spelled_out(_unwrapped(word)).strip() or word


def _unwrapped(text: str) -> str:
    """Remove brackets, quotes and Markdown stars.

    Text with unbalanced brackets is returned unchanged, so that the caller can reject it.
    """
    if any(text.count(opener) != text.count(closer) for opener, closer in _BRACKETS):
        return text
    return _WRAPPERS.sub(" ", _EMPTY_QUOTES.sub(BLANK, _STARRED.sub(r"\2", text)))


def _is_a_letter(word: str) -> bool:
    return len(word) == 1 and "a" <= word.lower() <= "j"


def _looks_like(word: str, rules: Rules) -> list[Look]:
    """Return the palette entries whose names start with `word`, ignoring case."""
    start = _SPELLINGS.get(word.casefold(), word.casefold())
    return [look for look in rules.looks if look.name.casefold().startswith(start)]


def _advice(typed: Typed, words: list[str], rules: Rules) -> str:
    """Return a tip for the error about a code typed without separators, or "" if none applies."""
    text = "".join(words)
    may_start_with_0 = rules.leading_zero and 0 in rules.values
    if isinstance(typed, int) and may_start_with_0 and len(text) < rules.pegs:
        return f' A number cannot start with 0; quote it, as "{text.zfill(rules.pegs)}".'
    if 10 in rules.values and "10" in text:
        return ' Colour 10 needs separators between the pegs, as in "10 2 3".'
    if len(text) > rules.pegs and not text.isdecimal():
        return " Each character was read as a peg; put spaces or commas between longer ones."
    return ""


def _peg(word: str, place: int, rules: Rules, advice: str) -> Peg:
    if word.isdecimal() and len(word) <= 2 and (value := int(word)) in rules.values:
        return value
    if word.casefold() in _BLANK_WORDS:
        return None
    fits = _looks_like(word, rules)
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
