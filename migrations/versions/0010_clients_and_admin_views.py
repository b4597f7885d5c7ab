"""Where each game came from, and views of players, dailies, challenges and clients."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

SPELLINGS = {
    "sqlite": {
        "now": "strftime('%Y-%m-%d %H:%M:%f', 'now')",
        "first_open_date": "date('now', '-12 hours')",
        "seconds": "round((julianday(g.finished_at) - julianday(g.created_at)) * 86400, 3)",
    },
    "postgresql": {
        "now": "now()",
        "first_open_date": "CAST((now() AT TIME ZONE 'UTC') - interval '12 hours' AS date)",
        "seconds": "CAST(round(extract(epoch FROM g.finished_at - g.created_at), 3) AS float)",
    },
}
WON, ENDED, HINTED = "g.status = 'won'", "g.status <> 'playing'", "g.first_hint_after IS NOT NULL"


def count(condition: str) -> str:
    return f"count(CASE WHEN {condition} THEN 1 END)"


def rate(condition: str) -> str:
    return f"CAST({count(f'{ENDED} AND {condition}')} AS float) / nullif({count(ENDED)}, 0)"


def mean_guesses(condition: str = WON) -> str:
    return f"CAST(avg(CASE WHEN {condition} THEN g.guesses_used END) AS float)"


OUTCOMES = "count(g.id) AS games, " + ", ".join(
    count(f"g.status = '{status}'") + f" AS {status}"
    for status in ("playing", "won", "lost", "resigned")
)
FIGURES = f"""{OUTCOMES}, {rate(WON)} AS win_rate, {mean_guesses()} AS mean_guesses,
    {mean_guesses(f"{WON} AND g.ranked")} AS ranked_mean_guesses, {rate(HINTED)} AS hint_rate"""

VIEWS = {
    "game_summary": f"""
        SELECT g.id, g.variant, g.mode, g.status,
            g.pegs, g.colors, g.max_guesses, g.max_copies, g.distinct_guesses, g.blanks, g.palette,
            p.name AS player_name, p.bot, g.guesses_used, g.ranked, g.first_hint_after,
            g.restarted_from, g.created_at, g.finished_at, {{seconds}} AS seconds_taken,
            CASE WHEN {ENDED} AND (g.daily_date IS NULL OR g.daily_date < {{first_open_date}})
                AND (g.challenge_id IS NULL OR
                    (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= {{now}})
                THEN g.secret END AS secret,
            g.secret_source, g.player_id, g.daily_date, g.match_id, g.round_number, g.trial_id,
            g.updated_at, g.challenge_id, p.guest, g.client
        FROM games g LEFT JOIN players p ON p.id = g.player_id""",
    "trial_summary": f"""
        SELECT t.id, t.label, t.variant, t.exhaustive,
            t.player_id, p.name AS player_name, p.bot, {OUTCOMES},
            coalesce(sum(CASE WHEN {WON} THEN g.guesses_used END), 0) AS total_guesses,
            {mean_guesses()} AS mean_guesses, max(CASE WHEN {WON} THEN g.guesses_used END) AS worst,
            t.created_at, p.guest, {count(HINTED)} AS hinted
        FROM trials t JOIN games g ON g.trial_id = t.id LEFT JOIN players p ON p.id = t.player_id
        GROUP BY t.id, p.id""",
    "player_summary": f"""
        SELECT p.id AS player_id, p.name AS player_name, p.bot, p.guest, p.created_at, p.deleted_at,
            {FIGURES}, max(g.updated_at) AS last_played_at
        FROM players p LEFT JOIN games g ON g.player_id = p.id AND g.mode <> 'trial'
        GROUP BY p.id""",
    "daily_stats": f"""
        SELECT g.daily_date AS date, g.variant, {FIGURES}, count(g.player_id) AS players
        FROM games g WHERE g.mode = 'daily' GROUP BY g.daily_date, g.variant""",
    "challenge_summary": f"""
        SELECT c.id, c.label, c.variant, c.maker_id AS player_id, p.name AS player_name, p.bot,
            p.guest, c.secret_source, {OUTCOMES}, {rate(WON)} AS win_rate,
            {mean_guesses()} AS mean_guesses, c.created_at, c.closes_at
        FROM challenges c JOIN players p ON p.id = c.maker_id
            LEFT JOIN games g ON g.challenge_id = c.id
        GROUP BY c.id, p.id""",
    "client_stats": f"SELECT g.client, g.mode, {FIGURES} FROM games g GROUP BY g.client, g.mode",
}


def upgrade() -> None:
    op.add_column("games", sa.Column("client", sa.Text))
    dialect = op.get_bind().dialect.name
    for name, query in VIEWS.items():
        # PostgreSQL replaces in place, since an admin's own views and grants may rest on a view.
        if dialect == "sqlite":
            op.execute(f"DROP VIEW IF EXISTS {name}")
        create = "CREATE VIEW" if dialect == "sqlite" else "CREATE OR REPLACE VIEW"
        op.execute(f"{create} {name} AS {query.format(**SPELLINGS[dialect])}")
