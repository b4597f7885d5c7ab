"""The views mark guests, and hide an open challenge's pegs and a daily code until it has closed."""

from alembic import op

revision = "0007"
down_revision = "0006"

SPELLINGS = {
    "sqlite": {
        "now": "strftime('%Y-%m-%d %H:%M:%f', 'now')",
        "first_open_date": "date('now', '-12 hours')",
        "day": "date(g.created_at)",
        "seconds": "round((julianday(g.finished_at) - julianday(g.created_at)) * 86400, 3)",
    },
    "postgresql": {
        "now": "now()",
        "first_open_date": "CAST((now() AT TIME ZONE 'UTC') - interval '12 hours' AS date)",
        "day": "CAST(g.created_at AT TIME ZONE 'UTC' AS date)",
        "seconds": "CAST(round(extract(epoch FROM g.finished_at - g.created_at), 3) AS float)",
    },
}

# A restart of a daily game hides the same code, so it has the date too.
NO_OPEN_DAILY = "(g.daily_date IS NULL OR g.daily_date < {first_open_date})"
NO_OPEN_CHALLENGE = """(g.challenge_id IS NULL
    OR (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= {now})"""
SHOWN_GUESS = (
    f"CASE WHEN (r.black < g.pegs OR {NO_OPEN_DAILY}) AND {NO_OPEN_CHALLENGE} THEN r.guess END"
)
WON, ENDED = "g.status = 'won'", "g.status <> 'playing'"


def count(condition: str) -> str:
    return f"count(CASE WHEN {condition} THEN 1 END)"


def rate(condition: str) -> str:
    return f"CAST({count(f'{ENDED} AND {condition}')} AS float) / nullif({count(ENDED)}, 0)"


def mean_guesses(condition: str = WON) -> str:
    return f"CAST(avg(CASE WHEN {condition} THEN g.guesses_used END) AS float)"


OUTCOMES = "count(*) AS games, " + ", ".join(
    count(f"g.status = '{status}'") + f" AS {status}"
    for status in ("playing", "won", "lost", "resigned")
)

VIEWS = {
    "game_summary": f"""
        SELECT g.id, g.variant, g.mode, g.status,
            g.pegs, g.colors, g.max_guesses, g.max_copies, g.distinct_guesses, g.blanks, g.palette,
            p.name AS player_name, p.bot, g.guesses_used, g.ranked, g.first_hint_after,
            g.restarted_from, g.created_at, g.finished_at, {{seconds}} AS seconds_taken,
            CASE WHEN {ENDED} AND {NO_OPEN_DAILY} AND {NO_OPEN_CHALLENGE} THEN g.secret END
                AS secret,
            g.secret_source, g.player_id, g.daily_date, g.match_id, g.round_number, g.trial_id,
            g.updated_at, g.challenge_id, p.guest
        FROM games g LEFT JOIN players p ON p.id = g.player_id""",
    "guess_log": f"""
        SELECT r.game_id, g.variant, g.mode, r.number, {SHOWN_GUESS} AS guess, r.black, r.white,
            r.seat, r.created_at
        FROM guesses r JOIN games g ON g.id = r.game_id""",
    "opening_guesses": f"""
        SELECT g.variant, g.mode, {SHOWN_GUESS} AS guess, count(*) AS games, {count(WON)} AS won,
            {rate(WON)} AS win_rate, {mean_guesses()} AS mean_guesses
        FROM guesses r JOIN games g ON g.id = r.game_id WHERE r.number = 1 GROUP BY 1, 2, 3""",
    "daily_activity": f"""
        SELECT {{day}} AS day, g.mode, {OUTCOMES}, sum(g.guesses_used) AS guesses,
            count(DISTINCT CASE WHEN NOT p.guest THEN p.id END) AS players
        FROM games g LEFT JOIN players p ON p.id = g.player_id GROUP BY 1, 2""",
    "player_stats": f"""
        SELECT p.id AS player_id, p.name AS player_name, p.bot, g.mode, {OUTCOMES},
            {rate(WON)} AS win_rate, {mean_guesses()} AS mean_guesses,
            {mean_guesses(f"{WON} AND g.ranked")} AS ranked_mean_guesses,
            {rate("g.first_hint_after IS NOT NULL")} AS hint_rate,
            {count(f"{WON} AND g.ranked")} AS ranked_wins, max(g.updated_at) AS last_played_at,
            p.guest
        FROM players p JOIN games g ON g.player_id = p.id GROUP BY p.id, g.mode""",
    "trial_summary": f"""
        SELECT t.id, t.label, t.variant, t.exhaustive,
            t.player_id, p.name AS player_name, p.bot, {OUTCOMES},
            coalesce(sum(CASE WHEN {WON} THEN g.guesses_used END), 0) AS total_guesses,
            {mean_guesses()} AS mean_guesses,
            max(CASE WHEN {WON} THEN g.guesses_used END) AS worst, t.created_at, p.guest
        FROM trials t JOIN games g ON g.trial_id = t.id LEFT JOIN players p ON p.id = t.player_id
        GROUP BY t.id, p.id""",
}


def upgrade() -> None:
    dialect = op.get_bind().dialect.name
    for name, query in VIEWS.items():
        # PostgreSQL replaces in place, since an admin's own views and grants may rest on a view.
        if dialect == "sqlite":
            op.execute(f"DROP VIEW {name}")
        create = "CREATE VIEW" if dialect == "sqlite" else "CREATE OR REPLACE VIEW"
        op.execute(f"{create} {name} AS {query.format(**SPELLINGS[dialect])}")
