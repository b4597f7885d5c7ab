"""The rules of one game: the size of the board, and which secrets and guesses are legal."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import ceil, perm
from typing import NamedTuple

from server.engine import refusals
from server.engine.palettes import LOOKS, Look, Palette

Peg = int | None
"""The value of one peg, or None for a blank."""
Code = tuple[Peg, ...]

MAX_PEGS = 10
MAX_COLORS = 10
MAX_GUESSES = 50
LARGE_BOARD = 32_768
"""The most different guesses that a game's rules may allow before the game counts as large.

In a large game, the solver rates only a sample of the possible guesses, and may take seconds.
"""


class Blanks(StrEnum):
    """Whether blank pegs are forbidden, allowed in guesses only (`partial`), or an extra colour."""

    FORBIDDEN = "forbidden"
    PARTIAL = "partial"
    COLOR = "color"


class ScoreNames(NamedTuple):
    """The words that follow the two numbers of a score, as in "1 bull, 2 cows"."""

    black: str
    black_plural: str
    white: str
    white_plural: str


@dataclass(frozen=True)
class Rules:
    """The rules of a game, as an immutable value. `set_up` returns the rules of a named variant.

    A code has `pegs` pegs, taken from the first `colors` entries of `palette`, and the player has
    `max_guesses` tries. `max_copies` limits how often one colour may appear in the secret, and None
    means no limit. `distinct_guesses` forbids repeating a colour in a guess. `blanks` says whether
    a peg may be blank.

    The constructor raises `InvalidRules` if the fields contradict each other. It does not check the
    range of each number, which the API's schemas do.

    >>> rules = Rules(pegs=4, colors=6, max_guesses=10)
    >>> rules.values
    (1, 2, 3, 4, 5, 6)
    """

    pegs: int
    colors: int
    max_guesses: int
    max_copies: int | None = None
    distinct_guesses: bool = False
    blanks: Blanks = Blanks.FORBIDDEN
    palette: Palette = Palette.CLASSIC
    leading_zero: bool = True
    """Whether a code or a guess may start with the digit 0."""
    consistent_guesses: bool = False
    """Whether the game is in hard mode, where every guess must fit all the scores so far."""

    def __post_init__(self) -> None:
        if self.max_copies is not None and self.max_copies >= self.pegs:
            object.__setattr__(self, "max_copies", None)
        self._check_palette()
        self._check_fit()
        if self.consistent_guesses:
            self._check_every_guess_is_a_code()

    def _check_palette(self) -> None:
        if self.colors > len(self.looks):
            raise refusals.InvalidRules(
                f"This palette has only {len(self.looks)} different pegs.",
                {"colors": len(self.looks)},
            )
        if not self.leading_zero and self.palette is not Palette.DIGITS:
            raise refusals.InvalidRules(
                "This palette has no 0, so it cannot forbid a leading zero.",
                {"leading_zero": True},
                {"palette": Palette.DIGITS},
            )

    def _check_every_guess_is_a_code(self) -> None:
        if self.blanks is Blanks.PARTIAL:
            raise refusals.InvalidRules(
                "In hard mode every guess must be a possible code, and the code has no blanks.",
                {"blanks": Blanks.FORBIDDEN},
                {"consistent_guesses": False},
            )
        if self.max_copies is not None and not self.distinct_guesses:
            no_repeats = [{"distinct_guesses": True}] if self.max_copies == 1 else []
            raise refusals.InvalidRules(
                "In hard mode every guess must be a possible code, so a guess cannot be allowed "
                "more repeats than the code.",
                *no_repeats,
                {"max_copies": MAX_PEGS},
                {"consistent_guesses": False},
            )

    def _check_fit(self) -> None:
        if len(self.values) > MAX_COLORS:
            raise refusals.InvalidRules(
                f"A game has {MAX_COLORS} colours at most, and the blank counts as one of them.",
                {"colors": MAX_COLORS - 1},
                {"blanks": Blanks.FORBIDDEN},
            )
        if self.max_copies is not None:
            self._check_enough_colours(self.max_copies)
        if self.distinct_guesses and self.max_copies != 1:
            raise refusals.InvalidRules(
                "If the code may repeat a colour and a guess may not, the code might be "
                "impossible to guess.",
                {"max_copies": 1},
                {"distinct_guesses": False},
            )

    def _check_enough_colours(self, max_copies: int) -> None:
        most_pegs = len(self.values) * max_copies
        if self.pegs <= most_pegs:
            return
        colors = ceil(self.pegs / max_copies) - (self.blanks is Blanks.COLOR)
        more_colours = [{"colors": colors}] if colors <= len(LOOKS[self.palette]) else []
        raise refusals.InvalidRules(
            f"No code fits: with this limit on repeats, {len(self.values)} colours cannot fill "
            f"{self.pegs} pegs.",
            *more_colours,
            {"pegs": most_pegs},
        )

    @cached_property
    def looks(self) -> tuple[Look, ...]:
        return LOOKS[self.palette][: self.colors]

    @cached_property
    def score_names(self) -> ScoreNames:
        """What players call a score's two numbers. Three digits from 1 are number baseball."""
        if self.palette is Palette.NUMBERS and self.pegs == 3:
            return ScoreNames("strike", "strikes", "ball", "balls")
        if self.palette in (Palette.DIGITS, Palette.NUMBERS):
            return ScoreNames("bull", "bulls", "cow", "cows")
        return ScoreNames("black", "black", "white", "white")

    @cached_property
    def values(self) -> tuple[Peg, ...]:
        """The values that a peg of the secret may have, ascending. If blank is a colour, it is
        last.
        """
        values = tuple(look.value for look in self.looks)
        return (*values, None) if self.blanks is Blanks.COLOR else values

    @cached_property
    def standard(self) -> "Rules":
        """These rules with a standard palette, for checking whether two games have the same rules.

        Palettes of colours or letters differ only in looks, so they all become `classic`.
        """
        if self.palette in (Palette.DIGITS, Palette.NUMBERS):
            return self
        return replace(self, palette=Palette.CLASSIC)

    @cached_property
    def is_large(self) -> bool:
        """Whether these rules allow more than `LARGE_BOARD` different guesses."""
        colours, pegs = len(self.values), self.pegs
        return bool((perm(colours, pegs) if self.distinct_guesses else colours**pegs) > LARGE_BOARD)

    def name_of(self, peg: Peg) -> str:
        return next((look.name for look in self.looks if look.value == peg), "blank")

    def check_guess(self, guess: Code, *, last_row: bool) -> None:
        """Raise a `Refusal` if the guess has a forbidden blank, leading zero or repeated peg."""
        if None in guess:
            self._check_blanks(guess, last_row=last_row)
        if guess[0] == 0 and not self.leading_zero:
            raise refusals.LeadingZero("In this game a guess may not start with 0.")
        if self.distinct_guesses:
            peg, copies = self._commonest(guess)
            if copies > 1:
                raise refusals.RepeatedPeg(
                    f"'{self.name_of(peg)}' is used {copies} times; "
                    "in this game every peg of a guess must be different."
                )

    def check_secret(self, secret: Code) -> None:
        """Raise `InvalidSecret` if the secret has a forbidden blank, leading zero or repeat."""
        if None in secret and self.blanks is not Blanks.COLOR:
            raise refusals.InvalidSecret(
                f"Peg {secret.index(None) + 1} is blank; in this game the code has no blanks."
            )
        if secret[0] == 0 and not self.leading_zero:
            raise refusals.InvalidSecret("In this game the code may not start with 0.")
        peg, copies = self._commonest(secret)
        if self.max_copies is not None and copies > self.max_copies:
            raise refusals.InvalidSecret(
                f"'{self.name_of(peg)}' is used {copies} times; "
                f"this game's max_copies is {self.max_copies}."
            )

    def _check_blanks(self, guess: Code, *, last_row: bool) -> None:
        blank = f"Peg {guess.index(None) + 1} is blank"
        if self.blanks is Blanks.FORBIDDEN:
            raise refusals.BlankNotAllowed(f"{blank}; in this game every place must be filled.")
        if self.blanks is Blanks.PARTIAL and set(guess) == {None}:
            raise refusals.EmptyGuess("Every place is blank; fill at least one.")
        if self.blanks is Blanks.PARTIAL and last_row:
            raise refusals.BlankNotAllowed(f"{blank}; on the last row every place must be filled.")

    def _commonest(self, code: Code) -> tuple[Peg, int]:
        return Counter(peg for peg in code if peg in self.values).most_common(1)[0]
