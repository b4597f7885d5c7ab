"""A player's rating at one variant, and how a duel moves it. The model is openskill's."""

from typing import NamedTuple

from openskill.models import PlackettLuce

PROVISIONAL_MATCHES = 5
"""With fewer rated matches than this, a rating is provisional, and is on no board."""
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
        """The strength that the player has shown beyond doubt. Boards are ordered by it."""
        return self.rating - self.margin

    @property
    def provisional(self) -> bool:
        return self.won + self.drawn + self.lost < PROVISIONAL_MATCHES

    def after_duel(self, other: "Rating", *, won: bool, other_won: bool) -> "Rating":
        """Return this rating after a duel against `other`. In a draw, both have won."""
        teams = [[_MODEL.rating(each.mu, each.sigma)] for each in (self, other)]
        [[new], _] = _MODEL.rate(teams, ranks=[float(not won), float(not other_won)])
        drawn = won and other_won
        results = self.won + (not other_won), self.drawn + drawn, self.lost + (not won)
        return Rating(new.mu, new.sigma, *results)
