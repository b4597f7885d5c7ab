"""Contests with their tickets and entries, and the record of refused guesses."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)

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
CODE_IS_CLOSED = """(g.daily_date IS NULL OR g.daily_date < {first_open_date})
    AND (g.challenge_id IS NULL OR
        (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= {now})"""
WINS = "CASE WHEN g.status = 'won' THEN g.guesses_used END"
OUTCOMES = ", ".join(
    f"count(CASE WHEN g.status = '{status}' THEN 1 END) AS {status}"
    for status in ("playing", "won", "lost", "resigned")
)
VIEWS = {
    "game_summary": f"""
        SELECT g.id, g.variant, g.mode, g.status,
            g.pegs, g.colors, g.max_guesses, g.max_copies, g.distinct_guesses, g.blanks, g.palette,
            p.name AS player_name, p.bot, g.guesses_used, g.ranked, g.first_hint_after,
            g.restarted_from, g.created_at, g.finished_at, {{seconds}} AS seconds_taken,
            CASE WHEN g.status <> 'playing' AND {CODE_IS_CLOSED} THEN g.secret END AS secret,
            g.secret_source, g.player_id, g.daily_date, g.match_id, g.round_number, g.trial_id,
            g.updated_at, g.challenge_id, p.guest, g.client, g.leading_zero, g.consistent_guesses,
            g.refusals
        FROM games g LEFT JOIN players p ON p.id = g.player_id""",
    "trial_summary": f"""
        SELECT t.id, t.label, t.variant, t.exhaustive,
            t.player_id, p.name AS player_name, p.bot, count(g.id) AS games, {OUTCOMES},
            coalesce(sum({WINS}), 0) AS total_guesses, CAST(avg({WINS}) AS float) AS mean_guesses,
            max({WINS}) AS worst, t.created_at, p.guest, count(g.first_hint_after) AS hinted,
            t.contest_id, CAST(avg(coalesce({WINS}, g.max_guesses + 1)) AS float) AS score,
            sum(g.refusals) AS refusals
        FROM trials t JOIN games g ON g.trial_id = t.id LEFT JOIN players p ON p.id = t.player_id
        GROUP BY t.id, p.id""",
    "contest_standings": """
        SELECT e.contest_id, c.label, e.trial_id, e.player_id, p.name AS player_name, p.bot,
            p.guest, rank() OVER (PARTITION BY e.contest_id ORDER BY e.total) AS rank, e.ticket,
            CAST(e.total AS float) / e.games AS score, e.standard_error, e.games, e.won, e.playing,
            e.refusals, c.closes_at
        FROM entries e JOIN contests c ON c.id = e.contest_id
            JOIN players p ON p.id = e.player_id""",
    "refusal_log": f"""
        SELECT r.game_id, g.variant, g.mode, g.client, r.after_row, r.code,
            CASE WHEN {CODE_IS_CLOSED} THEN r.text END AS text, r.created_at, r.number
        FROM refusals r JOIN games g ON g.id = r.game_id""",
    "refusal_stats": """
        SELECT g.variant, g.mode, r.code, count(*) AS refusals, count(DISTINCT g.id) AS games
        FROM refusals r JOIN games g ON g.id = r.game_id GROUP BY g.variant, g.mode, r.code""",
}


def upgrade() -> None:
    op.add_column("games", sa.Column("contest_id", KEY))
    op.add_column("games", sa.Column("refusals", sa.Integer, nullable=False, server_default="0"))
    op.add_column("guesses", sa.Column("stamp", sa.Text))
    op.add_column("trials", sa.Column("contest_id", KEY))
    op.add_column("trials", sa.Column("max_refusals", sa.Integer))
    create_refusals()
    create_contests()
    create_entries()
    dialect = op.get_bind().dialect.name
    for name, query in VIEWS.items():
        # PostgreSQL replaces in place, since an admin's own views and grants may rest on a view.
        if dialect == "sqlite":
            op.execute(f"DROP VIEW IF EXISTS {name}")
        create = "CREATE VIEW" if dialect == "sqlite" else "CREATE OR REPLACE VIEW"
        op.execute(f"{create} {name} AS {query.format(**SPELLINGS[dialect])}")


def required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def create_refusals() -> None:
    op.create_table(
        "refusals",
        sa.Column("game_id", KEY, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        *required(sa.Integer, "after_row"),
        *required(sa.Text, "code"),
        sa.Column("text", sa.Text),
        *required(MOMENT, "created_at"),
        sa.Column("player_id", KEY),
        sa.Column("stamp", sa.Text),
    )
    only = sa.text("player_id IS NOT NULL")
    op.create_index(
        "ix_refusals_player", "refusals", ["player_id"], sqlite_where=only, postgresql_where=only
    )


def create_contests() -> None:
    op.create_table(
        "contests",
        sa.Column("id", KEY, primary_key=True),
        *required(sa.Text, "variant", "blanks", "palette"),
        *required(sa.Integer, "pegs", "colors", "max_guesses", "games", "entrants", "version"),
        sa.Column("max_copies", sa.Integer),
        *required(sa.Boolean, "distinct_guesses", "needs_ticket", "closed"),
        sa.Column("leading_zero", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("consistent_guesses", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("label", sa.Text),
        sa.Column("maker_id", KEY, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("max_refusals", sa.Integer),
        *required(MOMENT, "created_at", "closes_at"),
    )
    op.create_index("ix_contests_maker", "contests", ["maker_id", "created_at", "id"])
    op.create_table(
        "tickets",
        sa.Column("contest_id", KEY, sa.ForeignKey("contests.id"), primary_key=True),
        sa.Column("hash", KEY, primary_key=True),
        *required(sa.Integer, "number"),
    )


def create_entries() -> None:
    op.create_table(
        "entries",
        sa.Column("trial_id", KEY, sa.ForeignKey("trials.id"), primary_key=True),
        sa.Column("contest_id", KEY, sa.ForeignKey("contests.id"), nullable=False),
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("ticket", sa.Integer),
        *required(sa.Integer, "games", "total", "squares", "won", "playing", "refusals"),
        sa.Column("standard_error", sa.Double),
    )
    op.create_index("uq_entries_player", "entries", ["player_id", "contest_id"], unique=True)
    op.create_index("uq_entries_ticket", "entries", ["contest_id", "ticket"], unique=True)
    op.create_index("ix_entries_table", "entries", ["contest_id", "total", "trial_id"])
