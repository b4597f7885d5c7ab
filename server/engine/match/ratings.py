"""A player's rating in one variant, and how a duel changes it, using the openskill library."""

from typing import NamedTuple

from openskill.models import PlackettLuce

PROVISIONAL_MATCHES = 5
"""A rating based on fewer rated duels than this is provisional, and is left off leaderboards."""
_SCALE = 60
_MODEL = PlackettLuce()


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def rating(self) -> int:
        return round(self.mu * _SCALE)

    @property
    def margin(self) -> int:
        """How far the rating may be from the player's real strength: three standard deviations."""
        return round(3 * self.sigma * _SCALE)

    @property
    def ordinal(self) -> int:
        """A cautious estimate of the player's strength, by which leaderboards are sorted.

        It is the rating minus its uncertainty, `margin`.
        """
        return self.rating - self.margin

    @property
    def provisional(self) -> bool:
        return self.won + self.drawn + self.lost < PROVISIONAL_MATCHES

    def after_duel(self, other: "Rating", *, won: bool, other_won: bool) -> "Rating":
        """Return the player's new rating after a duel against an opponent rated `other`.

        For a draw, pass True for both `won` and `other_won`.
        """
        teams = [[_MODEL.rating(each.mu, each.sigma)] for each in (self, other)]
        [[new], _] = _MODEL.rate(teams, ranks=[float(not won), float(not other_won)])
        drawn = won and other_won
        results = self.won + (not other_won), self.drawn + drawn, self.lost + (not won)
        return Rating(new.mu, new.sigma, *results)
