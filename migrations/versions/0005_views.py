"""Views for the admin, with the same names and columns on both databases."""

from alembic import op

revision = "0005"
down_revision = "0004"

SPELLINGS = {
    "sqlite": {
        "today": "date('now')",
        "day": "date(g.created_at)",
        "seconds": "round((julianday(g.finished_at) - julianday(g.created_at)) * 86400, 3)",
    },
    "postgresql": {
        "today": "CAST(now() AT TIME ZONE 'UTC' AS date)",
        "day": "CAST(g.created_at AT TIME ZONE 'UTC' AS date)",
        "seconds": "CAST(round(extract(epoch FROM g.finished_at - g.created_at), 3) AS float)",
    },
}

# A restart of a daily game hides the same code, so it has the date too.
NO_LONGER_THE_DAILY_CODE = "(g.daily_date IS NULL OR g.daily_date < {today})"
SHOWN_GUESS = f"CASE WHEN r.black < g.pegs OR {NO_LONGER_THE_DAILY_CODE} THEN r.guess END"
WON = "g.status = 'won'"


def count(condition: str) -> str:
    return f"count(CASE WHEN {condition} THEN 1 END)"


def rate(condition: str) -> str:
    ended = "g.status <> 'playing'"
    return f"CAST({count(f'{ended} AND {condition}')} AS float) / nullif({count(ended)}, 0)"


def mean_guesses(condition: str = WON) -> str:
    return f"CAST(avg(CASE WHEN {condition} THEN g.guesses_used END) AS float)"


OUTCOMES = "count(*) AS games, " + ", ".join(
    count(f"g.status = '{status}'") + f" AS {status}"
    for status in ("playing", "won", "lost", "resigned")
)
FIGURES = f"""{OUTCOMES},
    {rate(WON)} AS win_rate,
    {mean_guesses()} AS mean_guesses,
    {mean_guesses(f"{WON} AND g.ranked")} AS ranked_mean_guesses,
    {rate("g.first_hint_after IS NOT NULL")} AS hint_rate"""

VIEWS = {
    "game_summary": f"""
        SELECT g.id, g.variant, g.mode, g.status,
            g.pegs, g.colors, g.max_guesses, g.max_copies, g.distinct_guesses, g.blanks, g.palette,
            p.name AS player_name, p.bot, g.guesses_used, g.ranked, g.first_hint_after,
            g.restarted_from, g.created_at, g.finished_at, {{seconds}} AS seconds_taken,
            CASE WHEN g.status <> 'playing' AND {NO_LONGER_THE_DAILY_CODE} THEN g.secret END
                AS secret,
            g.secret_source, g.player_id, g.daily_date, g.match_id, g.round_number, g.trial_id,
            g.updated_at
        FROM games g LEFT JOIN players p ON p.id = g.player_id""",
    "guess_log": f"""
        SELECT r.game_id, g.variant, g.mode, r.number, {SHOWN_GUESS} AS guess, r.black, r.white,
            r.seat, r.created_at
        FROM guesses r JOIN games g ON g.id = r.game_id""",
    "variant_stats": f"SELECT g.variant, g.mode, {FIGURES} FROM games g GROUP BY g.variant, g.mode",
    "guess_distribution": f"""
        SELECT g.variant, g.mode, g.guesses_used AS guesses, count(*) AS games,
            {count("g.ranked")} AS ranked_games
        FROM games g WHERE {WON} GROUP BY g.variant, g.mode, g.guesses_used""",
    "opening_guesses": f"""
        SELECT g.variant, g.mode, {SHOWN_GUESS} AS guess, count(*) AS games, {count(WON)} AS won,
            {rate(WON)} AS win_rate, {mean_guesses()} AS mean_guesses
        FROM guesses r JOIN games g ON g.id = r.game_id WHERE r.number = 1 GROUP BY 1, 2, 3""",
    "daily_activity": f"""
        SELECT {{day}} AS day, g.mode, {OUTCOMES},
            sum(g.guesses_used) AS guesses, count(DISTINCT g.player_id) AS players
        FROM games g GROUP BY 1, 2""",
    "player_stats": f"""
        SELECT p.id AS player_id, p.name AS player_name, p.bot, g.mode, {FIGURES},
            {count(f"{WON} AND g.ranked")} AS ranked_wins, max(g.updated_at) AS last_played_at
        FROM players p JOIN games g ON g.player_id = p.id GROUP BY p.id, p.name, p.bot, g.mode""",
    "match_summary": f"""
        SELECT m.id, m.variant, m.status, m.scoring, m.seats,
            (SELECT count(*) FROM seats s WHERE s.match_id = m.id) AS seats_taken,
            m.rounds, count(g.id) AS rounds_started,
            {count("g.status <> 'playing' AND g.round_number <> coalesce(m.unscored_round, 0)")}
                AS rounds_scored,
            {count(WON)} AS rounds_cracked, coalesce(sum(g.guesses_used), 0) AS guesses,
            m.created_at, m.finished_at
        FROM matches m LEFT JOIN games g ON g.match_id = m.id GROUP BY m.id""",
    "trial_summary": f"""
        SELECT t.id, t.label, t.variant, t.exhaustive,
            t.player_id, p.name AS player_name, p.bot, {OUTCOMES},
            coalesce(sum(CASE WHEN {WON} THEN g.guesses_used END), 0) AS total_guesses,
            {mean_guesses()} AS mean_guesses,
            max(CASE WHEN {WON} THEN g.guesses_used END) AS worst, t.created_at
        FROM trials t JOIN games g ON g.trial_id = t.id LEFT JOIN players p ON p.id = t.player_id
        GROUP BY t.id, p.name, p.bot""",
}


def upgrade() -> None:
    spellings = SPELLINGS[op.get_bind().dialect.name]
    for name, query in VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query.format(**spellings)}")
