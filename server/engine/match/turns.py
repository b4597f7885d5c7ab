"""Whose turn it is in a round of a match."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Round:
    """One round of a match. Its number decides which seat sets the code and which seats guess."""

    match_id: str
    number: int
    seats: int

    @property
    def setter(self) -> int:
        return (self.number - 1) % self.seats + 1

    @property
    def breakers(self) -> list[int]:
        """The seats that guess in this round (all but the setter), in the order of their turns."""
        return [(self.setter + step) % self.seats + 1 for step in range(self.seats - 1)]

    def turn(self, guesses_made: int) -> int:
        return self.breakers[guesses_made % (self.seats - 1)]
