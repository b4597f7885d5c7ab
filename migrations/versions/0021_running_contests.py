"""Opening times, named tickets and voided entries for contests, and metadata for trials.

Challenges also get a `closed` flag. Existing contests count as opened when they were created.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)

MARK_USED_TICKETS = """
    UPDATE tickets SET used = true WHERE EXISTS (
        SELECT 1 FROM entries e
        WHERE e.contest_id = tickets.contest_id AND e.ticket = tickets.number)"""

STANDARD_ERROR = {
    # Some builds of SQLite have no `sqrt`, so this finds the root by Newton's method.
    "sqlite": """(
        WITH RECURSIVE root(step, x) AS (
            SELECT 0, 1.0 UNION ALL
            SELECT step + 1, (x + t.variance / x) / 2 FROM root WHERE step < 30
        ) SELECT round(x, 4) FROM root WHERE step = 30)""",
    "postgresql": "CAST(round(CAST(sqrt(t.variance) AS numeric), 4) AS float)",
}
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
    "trial_summary": f"""
        SELECT id, label, variant, exhaustive, player_id, player_name, bot, games, playing, won,
            lost, resigned, total_guesses, mean_guesses, worst, created_at, guest, hinted,
            contest_id, score, refusals, {ADJUSTED_SCORE.format("t.games")} AS adjusted_score,
            {{error}} AS adjusted_error, voided, metadata
        FROM (
            SELECT t.id, t.label, t.variant, t.exhaustive,
                t.player_id, p.name AS player_name, p.bot, count(g.id) AS games, {OUTCOMES},
                coalesce(sum({WINS}), 0) AS total_guesses,
                CAST(avg({WINS}) AS float) AS mean_guesses, max({WINS}) AS worst, t.created_at,
                p.guest, count(g.first_hint_after) AS hinted, t.contest_id,
                CAST(avg({COUNTED}) AS float) AS score, sum(g.refusals) AS refusals,
                CAST(sum({ADJUSTED}) AS bigint) AS adjusted_total,
                abs(avg({IN_GUESSES} * {IN_GUESSES}) - avg({IN_GUESSES}) * avg({IN_GUESSES}))
                    / nullif(count(g.id) - 1, 0) AS variance,
                t.voided_attempt IS NOT NULL AS voided, t.metadata
            FROM trials t JOIN games g ON g.trial_id = t.id
                LEFT JOIN players p ON p.id = t.player_id
            GROUP BY t.id, p.id
        ) t""",
    "contest_standings": f"""
        SELECT e.contest_id, c.label, e.trial_id, e.player_id, p.name AS player_name, p.bot,
            p.guest, rank() OVER (PARTITION BY e.contest_id ORDER BY e.rank_key) AS rank, e.ticket,
            CAST(e.total AS float) / e.games AS score, e.standard_error, e.games, e.won, e.playing,
            e.refusals, c.closes_at, {ADJUSTED_SCORE.format("e.games")} AS adjusted_score,
            e.adjusted_error, c.rank_by, coalesce(c.opens_at, c.created_at) AS opens_at,
            e.attempt, k.name AS ticket_name
        FROM entries e JOIN contests c ON c.id = e.contest_id
            JOIN players p ON p.id = e.player_id
            LEFT JOIN tickets k ON k.contest_id = e.contest_id AND k.number = e.ticket""",
}


def upgrade() -> None:
    op.add_column("challenges", required("closed", sa.Boolean, sa.false()))
    op.add_column("contests", sa.Column("opens_at", MOMENT))
    op.add_column("contests", required("opened", sa.Boolean, sa.true()))
    op.add_column("contests", required("voided", sa.Integer, "0"))
    op.add_column("entries", required("attempt", sa.Integer, "1"))
    op.add_column("trials", sa.Column("metadata", sa.Text))
    op.add_column("trials", sa.Column("voided_attempt", sa.Integer))
    create_partial_index(
        "ix_trials_voided",
        "trials",
        ["contest_id", "player_id", "voided_attempt"],
        "voided_attempt",
    )
    upgrade_tickets()
    dialect = op.get_bind().dialect.name
    for name, query in VIEWS.items():
        # PostgreSQL replaces a view in place, which keeps an admin's own views and grants.
        if dialect == "sqlite":
            op.execute(f"DROP VIEW IF EXISTS {name}")
        create = "CREATE VIEW" if dialect == "sqlite" else "CREATE OR REPLACE VIEW"
        op.execute(f"{create} {name} AS {query.format(error=STANDARD_ERROR[dialect])}")


def upgrade_tickets() -> None:
    op.add_column("tickets", sa.Column("name", sa.Text))
    op.add_column("tickets", sa.Column("named_by", KEY))
    op.add_column("tickets", sa.Column("player_id", KEY))
    op.add_column("tickets", required("used", sa.Boolean, sa.false()))
    op.add_column("tickets", sa.Column("voided_attempt", sa.Integer))
    op.execute(MARK_USED_TICKETS)
    op.create_index("uq_tickets_number", "tickets", ["contest_id", "number"], unique=True)
    for name, player in (("ix_tickets_named_by", "named_by"), ("ix_tickets_player", "player_id")):
        create_partial_index(name, "tickets", [player, "contest_id", "number"], player)


def required(name: str, kind: Any, default: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def create_partial_index(name: str, table: str, columns: list[str], not_null: str) -> None:
    only = sa.text(f"{not_null} IS NOT NULL")
    op.create_index(name, table, columns, sqlite_where=only, postgresql_where=only)
