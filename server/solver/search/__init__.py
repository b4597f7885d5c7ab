"""Searching many moves ahead for the strategy that takes the fewest guesses."""
