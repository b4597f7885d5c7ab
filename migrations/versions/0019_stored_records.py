"""Stored records, streaks and daily figures, one index for filtered histories, and fuller views."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
SPELLINGS = {
    "sqlite": {"day": "date(g.created_at)", "day_number": "julianday(daily_date)"},
    "postgresql": {
        "day": "CAST(g.created_at AT TIME ZONE 'UTC' AS date)",
        "day_number": "daily_date - DATE '2020-01-01'",
    },
}

COUNT_RECORDS = """
    INSERT INTO records
    SELECT player_id, mode, variant, pegs, colors, max_guesses, coalesce(max_copies, 0),
        distinct_guesses, blanks, palette, leading_zero, consistent_guesses,
        CASE WHEN ranked AND status = 'won' THEN guesses_used ELSE 0 END, count(*)
    FROM games
    WHERE player_id IN (SELECT id FROM players WHERE deleted_at IS NULL)
        AND mode IN ('solo', 'daily') AND status <> 'playing'
    GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13"""
# Along a run of consecutive dates, a date's number less its place in the list stays the same.
FIND_STREAKS = """
    INSERT INTO streaks
    WITH wins AS (
        SELECT player_id, variant, daily_date, {day_number}
            - row_number() OVER (PARTITION BY player_id, variant ORDER BY daily_date) AS run
        FROM games
        WHERE player_id IN (SELECT id FROM players WHERE deleted_at IS NULL)
            AND mode = 'daily' AND ranked AND status = 'won'
    ), runs AS (
        SELECT player_id, variant, min(daily_date) AS first_date, max(daily_date) AS last_date,
            row_number() OVER (PARTITION BY player_id, variant ORDER BY run DESC) AS by_age,
            row_number() OVER (PARTITION BY player_id, variant ORDER BY count(*) DESC, run)
                AS by_length
        FROM wins GROUP BY player_id, variant, run
    )
    SELECT player_id, variant, first_date, last_date FROM runs WHERE by_age <= 3 OR by_length = 1"""
COUNT_DAYS = """
    INSERT INTO daily_counts
    SELECT date, variant, bot, status, guesses_used, count(*) FROM daily_results
    GROUP BY 1, 2, 3, 4, 5"""

WON, ENDED, HINTED = "g.status = 'won'", "g.status <> 'playing'", "g.first_hint_after IS NOT NULL"


def count(condition: str) -> str:
    return f"count(CASE WHEN {condition} THEN 1 END)"


def rate(condition: str) -> str:
    return f"CAST({count(f'{ENDED} AND {condition}')} AS float) / nullif({count(ENDED)}, 0)"


def mean_guesses(condition: str) -> str:
    return f"CAST(avg(CASE WHEN {condition} THEN g.guesses_used END) AS float)"


def still_seated(moment: str) -> str:
    return f"(s.forfeited_at IS NULL OR {moment} < s.forfeited_at)"


OUTCOMES = "count(g.id) AS games, " + ", ".join(
    count(f"g.status = '{status}'") + f" AS {status}"
    for status in ("playing", "won", "lost", "resigned")
)
OWN_GAMES = "games g WHERE g.player_id = p.id AND (g.mode <> 'trial' OR g.contest_id IS NOT NULL)"
OWN_ENTRIES = "entries e WHERE e.player_id = p.id"
OWN_ROUNDS = "seats s JOIN games g ON g.match_id = s.match_id"

VIEWS = {
    "daily_activity": f"""
        SELECT d.*, coalesce(n.players, 0) AS players, coalesce(n.guests, 0) AS guests
        FROM (
            SELECT {{day}} AS day, g.mode, {OUTCOMES}, sum(g.guesses_used) AS guesses
            FROM games g GROUP BY 1, 2
        ) d LEFT JOIN (
            SELECT {{day}} AS day, g.mode,
                count(DISTINCT CASE WHEN NOT p.guest THEN p.id END) AS players,
                count(DISTINCT CASE WHEN p.guest THEN p.id END) AS guests
            FROM games g
                LEFT JOIN seats s ON s.match_id = g.match_id AND {still_seated("g.created_at")}
                JOIN players p ON p.id = coalesce(g.player_id, s.player_id)
            GROUP BY 1, 2
        ) n ON n.day = d.day AND n.mode = d.mode""",
    "player_summary": f"""
        SELECT p.id AS player_id, p.name AS player_name, p.bot, p.guest, p.created_at, p.deleted_at,
            {OUTCOMES}, {rate(WON)} AS win_rate, {mean_guesses(WON)} AS mean_guesses,
            {mean_guesses(f"{WON} AND g.ranked")} AS ranked_mean_guesses,
            {rate(HINTED)} AS hint_rate,
            (SELECT max(moment) FROM (
                SELECT g.updated_at AS moment FROM {OWN_GAMES}
                UNION ALL SELECT g.created_at FROM {OWN_ROUNDS}
                    WHERE s.player_id = p.id AND {still_seated("g.created_at")}
                UNION ALL SELECT r.created_at FROM {OWN_ROUNDS}
                    JOIN guesses r ON r.game_id = g.id AND r.seat = s.seat
                    WHERE s.player_id = p.id AND {still_seated("r.created_at")}
            ) moments) AS last_played_at,
            (SELECT count(*) FROM seats s WHERE s.player_id = p.id) AS matches,
            (SELECT count(*) FROM trials t WHERE t.player_id = p.id AND t.contest_id IS NULL)
                AS trials,
            (SELECT coalesce(sum(e.games), 0) FROM {OWN_ENTRIES}) AS contest_games,
            (SELECT coalesce(sum(e.won), 0) FROM {OWN_ENTRIES}) AS contest_won
        FROM players p LEFT JOIN games g ON g.player_id = p.id AND g.mode <> 'trial'
        GROUP BY p.id""",
}


def upgrade() -> None:
    dialect = op.get_bind().dialect.name
    replace_indexes()
    create_tables()
    for statement in (COUNT_RECORDS, FIND_STREAKS, COUNT_DAYS):
        op.execute(statement.format(**SPELLINGS[dialect]))
    for name, query in VIEWS.items():
        # PostgreSQL replaces in place, since an admin's own views and grants may rest on a view.
        if dialect == "sqlite":
            op.execute(f"DROP VIEW IF EXISTS {name}")
        create = "CREATE VIEW" if dialect == "sqlite" else "CREATE OR REPLACE VIEW"
        op.execute(f"{create} {name} AS {query.format(**SPELLINGS[dialect])}")


def replace_indexes() -> None:
    op.drop_index("ix_games_in_play", "games")
    op.drop_index("ix_games_player_mode", "games")
    owned = sa.text("player_id IS NOT NULL")
    op.create_index(
        "ix_games_kind",
        "games",
        ["player_id", "status", "mode", "variant", "created_at", "id"],
        sqlite_where=owned,
        postgresql_where=owned,
    )


def keys(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, primary_key=True) for name in names]


def create_tables() -> None:
    op.create_table(
        "records",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        *keys(sa.Text, "mode", "variant"),
        *keys(sa.Integer, "pegs", "colors", "max_guesses", "max_copies"),
        *keys(sa.Boolean, "distinct_guesses"),
        *keys(sa.Text, "blanks", "palette"),
        *keys(sa.Boolean, "leading_zero", "consistent_guesses"),
        *keys(sa.Integer, "won_in"),
        sa.Column("games", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "streaks",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        *keys(sa.Text, "variant"),
        *keys(sa.Date, "first_date"),
        sa.Column("last_date", sa.Date, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "daily_counts",
        *keys(sa.Date, "date"),
        *keys(sa.Text, "variant"),
        *keys(sa.Boolean, "bot"),
        *keys(sa.Text, "status"),
        *keys(sa.Integer, "guesses_used"),
        sa.Column("tries", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
