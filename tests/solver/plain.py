"""The oracle: a plain filter on the engine's `score`, and random positions to try it on."""

import random
from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import product

from server.engine.dealing import count_codes, nth_code
from server.engine.palettes import Palette
from server.engine.refusals import InvalidRules
from server.engine.rules import Blanks, Code, Rules
from server.engine.scoring import Clue, score


@cache
def all_codes(rules: Rules) -> list[Code]:
    return [nth_code(rules, index) for index in range(count_codes(rules))]


def fits(code: Code, clues: list[Clue]) -> bool:
    return all(score(code, guess) == (black, white) for guess, black, white in clues)


def candidates(rules: Rules, clues: list[Clue]) -> list[Code]:
    return list(_candidates(rules, tuple(clues)))


@lru_cache(maxsize=64)
def _candidates(rules: Rules, clues: tuple[Clue, ...]) -> list[Code]:
    """Filter by one clue at a time, since a test usually asks again after each new clue."""
    if not clues:
        return all_codes(rules)
    return [code for code in _candidates(rules, clues[:-1]) if fits(code, [clues[-1]])]


def full_guesses(rules: Rules) -> list[Code]:
    guesses = (
        g for g in product(rules.values, repeat=rules.pegs) if rules.leading_zero or g[0] != 0
    )
    return [g for g in guesses if not rules.distinct_guesses or len(set(g)) == rules.pegs]


def allowed(rules: Rules, codes) -> list[Code]:
    """The full guesses that may be made when these codes are left, in their order in hard mode."""
    return list(codes) if rules.consistent_guesses else full_guesses(rules)


def knuth(guesses: list[Code], codes: list[Code]) -> Code:
    """Of equals, `min` keeps the first, which is the lowest."""
    return min(
        guesses, key=lambda g: (max(Counter(score(c, g) for c in codes).values()), g not in codes)
    )


def scored(secret: Code, *guesses: Code) -> list[Clue]:
    return [Clue(guess, *score(secret, guess)) for guess in guesses]


def any_rules(rng: random.Random, most: int) -> Rules:
    """Rules of any kind, on a board with `most` ways to fill it at most."""
    while True:
        copies = rng.choice([None, None, 1, 1, 2, 3])
        distinct = copies == 1 and rng.random() < 0.5
        size = rng.randint(2, 10), rng.randint(2, 10)
        palette = rng.choice([Palette.CLASSIC, Palette.NUMBERS, Palette.DIGITS, Palette.DIGITS])
        zero, hard = palette is not Palette.DIGITS or rng.random() < 0.25, rng.random() < 0.45
        try:
            rules = Rules(
                *size, 10, copies, distinct, rng.choice(list(Blanks)), palette, zero, hard
            )
        except InvalidRules:
            continue
        if len(rules.values) ** rules.pegs <= most:
            return rules


def any_code(rng: random.Random, rules: Rules) -> Code:
    return nth_code(rules, rng.randrange(count_codes(rules)))


def any_clues(rng: random.Random, rules: Rules, secret: Code, count: int) -> list[Clue]:
    """True scores for guesses that need not be legal, with many blanks or none, and no win."""
    clues: list[Clue] = []
    blanks = rng.choice([0, 0, 0.3, 0.7])
    while len(clues) < count:
        guess = tuple(None if rng.random() < blanks else rng.choice(rules.values) for _ in secret)
        if guess != secret:
            clues += scored(secret, guess)
    return clues


def misscored(rng: random.Random, rules: Rules, clue: Clue) -> Clue:
    scores = [(b, w) for b in range(rules.pegs + 1) for w in range(rules.pegs + 1 - b)]
    scores.remove((clue.black, clue.white))
    return Clue(clue.guess, *rng.choice(scores))


def parts(codes, guess: Code) -> list[frozenset[Code]]:
    """The codes by the score that they give a guess, but for the guess itself."""
    by_score = defaultdict(set)
    for code in set(codes) - {guess}:
        by_score[score(code, guess)].add(code)
    return [frozenset(part) for part in by_score.values()]


@cache
def fewest(rules: Rules, codes: frozenset[Code]) -> int:
    """The least total for cracking each of the codes, by trying every guess at every position."""
    splits = {frozenset(parts(codes, guess)) for guess in allowed(rules, codes)}
    splits.discard(frozenset([codes]))
    return len(codes) + min(sum(fewest(rules, part) for part in split) for split in splits)


@cache
def outcome(rules: Rules, codes: frozenset[Code], rows: int) -> tuple[int, int]:
    """The fewest codes lost in `rows` rows and then the fewest guesses, by trying every guess."""
    if rows == 0:
        return len(codes), 0
    splits = {frozenset(parts(codes, guess)) for guess in allowed(rules, codes)}
    splits.discard(frozenset([codes]))
    return min(outcome_after(rules, codes, split, rows) for split in splits)


def outcome_after(rules: Rules, codes, split, rows: int) -> tuple[int, int]:
    """The best outcome if the first of `rows` guesses splits `codes` into the parts in `split`."""
    after = [outcome(rules, part, rows - 1) for part in split]
    return sum(lost for lost, _ in after), len(codes) + sum(total for _, total in after)
