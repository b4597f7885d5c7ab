import random
from datetime import date, timedelta

import pytest

from server.engine.dailies import MOST_OPEN_DATES, with_win

START = date(2030, 1, 1)


def run_ending_on(day, won):
    return next(back for back in range(len(won) + 1) if day - back not in won)


@pytest.mark.parametrize("seed", range(5))
def test_a_few_streaks_give_the_best_and_the_latest_in_any_order_of_open_dates(seed):
    chance, won, streaks = random.Random(seed), set(), []
    for today in range(200):
        for day in chance.sample(range(today, today + MOST_OPEN_DATES), MOST_OPEN_DATES):
            if day not in won and chance.random() < 0.35:
                won.add(day)
                streaks = with_win(streaks, START + timedelta(day))
                assert len(streaks) <= MOST_OPEN_DATES + 1
                assert streaks[-1].days == run_ending_on(max(won), won)
                assert max(it.days for it in streaks) == max(run_ending_on(it, won) for it in won)
