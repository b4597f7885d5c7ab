"""Searches to the end of the game for the guesses that crack the secret soonest on average.

A *position* is the set of candidates: the codes that fit all the clues so far. A guess splits a
position into *parts*, one for each score, and each part is a smaller position. The search minimises
the *total*: the guesses needed to crack each candidate, added up.

A search may be given the number of rows left, and then it first wins as many candidates as it can.

The method is branch and bound. A *floor* is a lower bound on a total, and `bound` is the total that
a guess must beat. The *width* is the most guesses that the search tries at one position. A search
is *whole* if its width covers every guess, and only then is the result proven optimal.

`planner.py` is the entry point, and `search.py` is the recursion. `ordering.py` picks the guesses
to try, `mirrors.py` finds equivalent guesses, and `score_table.py` holds the scores.
"""
