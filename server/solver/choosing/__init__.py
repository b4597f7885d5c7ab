"""Rates guesses by looking one move ahead.

A candidate is a code that fits all the clues so far. A guess splits the candidates into parts, one
for each score that the guess could get, and a good guess leaves small parts. `splits.py` computes
the sizes of the parts and `ranking.py` rates them. `guesses.py` lists the guesses to rate, and
`sampling.py` finds good guesses when there are too many to list.
"""
