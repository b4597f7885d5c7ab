"""The luck of a trial's games, adjusted scores, and the figure that ranks each contest.

Existing games and trials get no luck, and existing contests go on ranking by score.
"""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

SPELLINGS = {
    "sqlite": {
        "now": "strftime('%Y-%m-%d %H:%M:%f', 'now')",
        "first_open_date": "date('now', '-12 hours')",
        "seconds": "round((julianday(g.finished_at) - julianday(g.created_at)) * 86400, 3)",
        # Some builds of SQLite have no `sqrt`, so this finds the root by Newton's method.
        "error": """(
            WITH RECURSIVE root(step, x) AS (
                SELECT 0, 1.0 UNION ALL
                SELECT step + 1, (x + t.variance / x) / 2 FROM root WHERE step < 30
            ) SELECT round(x, 4) FROM root WHERE step = 30)""",
    },
    "postgresql": {
        "now": "now()",
        "first_open_date": "CAST((now() AT TIME ZONE 'UTC') - interval '12 hours' AS date)",
        "seconds": "CAST(round(extract(epoch FROM g.finished_at - g.created_at), 3) AS float)",
        "error": "CAST(round(CAST(sqrt(t.variance) AS numeric), 4) AS float)",
    },
}
CODE_IS_CLOSED = """(g.daily_date IS NULL OR g.daily_date < {first_open_date})
    AND (g.challenge_id IS NULL OR
        (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= {now})"""
WINS = "CASE WHEN g.status = 'won' THEN g.guesses_used END"
OUTCOMES = ", ".join(
    f"count(CASE WHEN g.status = '{status}' THEN 1 END) AS {status}"
    for status in ("playing", "won", "lost", "resigned")
)
# Luck is stored in billionths of a guess, and is hidden while the game is in play.
LUCK = "CASE WHEN g.status <> 'playing' THEN g.luck END"
COUNTED = f"coalesce({WINS}, g.max_guesses + 1)"
ADJUSTED = f"""CASE WHEN t.has_luck
    THEN CAST({COUNTED} AS bigint) * 1000000000 + coalesce({LUCK}, 0) END"""
IN_GUESSES = f"(CAST({ADJUSTED} AS float) / 1e9)"
# The mean is rounded to four places with integers, so that it is exactly the API's figure.
ADJUSTED_SCORE = "CAST((adjusted_total + {0} * 50000) / ({0} * 100000) AS float) / 10000"

VIEWS = {
    "game_summary": f"""
        SELECT g.id, g.variant, g.mode, g.status,
            g.pegs, g.colors, g.max_guesses, g.max_copies, g.distinct_guesses, g.blanks, g.palette,
            p.name AS player_name, p.bot, g.guesses_used, g.ranked, g.first_hint_after,
            g.restarted_from, g.created_at, g.finished_at, {{seconds}} AS seconds_taken,
            CASE WHEN g.status <> 'playing' AND {CODE_IS_CLOSED} THEN g.secret END AS secret,
            g.secret_source, g.player_id, g.daily_date, g.match_id, g.round_number, g.trial_id,
            g.updated_at, g.challenge_id, p.guest, g.client, g.leading_zero, g.consistent_guesses,
            g.refusals, CAST({LUCK} AS float) / 1e9 AS luck
        FROM games g LEFT JOIN players p ON p.id = g.player_id""",
    "trial_summary": f"""
        SELECT id, label, variant, exhaustive, player_id, player_name, bot, games, playing, won,
            lost, resigned, total_guesses, mean_guesses, worst, created_at, guest, hinted,
            contest_id, score, refusals, {ADJUSTED_SCORE.format("t.games")} AS adjusted_score,
            {{error}} AS adjusted_error
        FROM (
            SELECT t.id, t.label, t.variant, t.exhaustive,
                t.player_id, p.name AS player_name, p.bot, count(g.id) AS games, {OUTCOMES},
                coalesce(sum({WINS}), 0) AS total_guesses,
                CAST(avg({WINS}) AS float) AS mean_guesses, max({WINS}) AS worst, t.created_at,
                p.guest, count(g.first_hint_after) AS hinted, t.contest_id,
                CAST(avg({COUNTED}) AS float) AS score, sum(g.refusals) AS refusals,
                CAST(sum({ADJUSTED}) AS bigint) AS adjusted_total,
                abs(avg({IN_GUESSES} * {IN_GUESSES}) - avg({IN_GUESSES}) * avg({IN_GUESSES}))
                    / nullif(count(g.id) - 1, 0) AS variance
            FROM trials t JOIN games g ON g.trial_id = t.id
                LEFT JOIN players p ON p.id = t.player_id
            GROUP BY t.id, p.id
        ) t""",
    "contest_standings": f"""
        SELECT e.contest_id, c.label, e.trial_id, e.player_id, p.name AS player_name, p.bot,
            p.guest, rank() OVER (PARTITION BY e.contest_id ORDER BY e.rank_key) AS rank, e.ticket,
            CAST(e.total AS float) / e.games AS score, e.standard_error, e.games, e.won, e.playing,
            e.refusals, c.closes_at, {ADJUSTED_SCORE.format("e.games")} AS adjusted_score,
            e.adjusted_error, c.rank_by
        FROM entries e JOIN contests c ON c.id = e.contest_id
            JOIN players p ON p.id = e.player_id""",
}


def upgrade() -> None:
    op.add_column("games", sa.Column("luck", sa.BigInteger))
    op.add_column(
        "trials", sa.Column("has_luck", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("contests", sa.Column("rank_by", sa.Text, nullable=False, server_default="score"))
    op.add_column("entries", sa.Column("adjusted_total", sa.BigInteger))
    op.add_column("entries", sa.Column("adjusted_squares", sa.BigInteger))
    op.add_column("entries", sa.Column("adjusted_error", sa.Double))
    op.add_column("entries", sa.Column("rank_key", sa.Integer, nullable=False, server_default="0"))
    op.drop_index("ix_entries_table", "entries")
    op.execute("UPDATE entries SET rank_key = total")
    op.create_index("ix_entries_table", "entries", ["contest_id", "rank_key", "trial_id"])
    dialect = op.get_bind().dialect.name
    for name, query in VIEWS.items():
        # PostgreSQL replaces a view in place, which keeps an admin's own views and grants.
        if dialect == "sqlite":
            op.execute(f"DROP VIEW IF EXISTS {name}")
        create = "CREATE VIEW" if dialect == "sqlite" else "CREATE OR REPLACE VIEW"
        op.execute(f"{create} {name} AS {query.format(**SPELLINGS[dialect])}")
