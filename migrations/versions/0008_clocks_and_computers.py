"""Matches with a clock, forfeits, computers, and seats that players take as themselves."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)

MATCH_SUMMARY = """match_summary AS
    SELECT m.id, m.variant, m.status, m.scoring, m.seats,
        (SELECT count(*) FROM seats s WHERE s.match_id = m.id) AS seats_taken,
        m.rounds, count(g.id) AS rounds_started,
        count(CASE WHEN g.status <> 'playing' AND g.round_number <> coalesce(m.unscored_round, 0)
            THEN 1 END) AS rounds_scored,
        count(CASE WHEN g.status = 'won' THEN 1 END) AS rounds_cracked,
        coalesce(sum(g.guesses_used), 0) AS guesses, m.created_at, m.finished_at, m.ending
    FROM matches m LEFT JOIN games g ON g.match_id = m.id GROUP BY m.id"""


def upgrade() -> None:
    for table in ("games", "matches"):
        op.add_column(
            table, sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.true())
        )
    op.add_column("matches", sa.Column("turn_seconds", sa.Integer))
    op.add_column("matches", sa.Column("turn_ends_at", MOMENT))
    op.add_column("matches", sa.Column("ending", sa.Text))
    op.add_column("matches", sa.Column("ended_by", sa.Integer))
    op.add_column("matches", sa.Column("due_at", MOMENT))
    op.add_column("matches", sa.Column("due_work", sa.Text))
    index_where_set("ix_matches_due", "matches", ["due_at", "due_work"])
    with op.batch_alter_table("seats") as seats:
        seats.add_column(sa.Column("player_id", KEY))
        seats.add_column(sa.Column("computer", sa.Text))
        seats.add_column(
            sa.Column("forfeited", sa.Boolean, nullable=False, server_default=sa.false())
        )
        seats.create_foreign_key("fk_seats_player_id", "players", ["player_id"], ["id"])
    index_where_set("uq_seats_player", "seats", ["player_id", "match_id"], unique=True)
    op.execute("""
        UPDATE matches SET ending = CASE
            WHEN unscored_round IS NULL
                AND rounds = (SELECT count(*) FROM games g WHERE g.match_id = matches.id)
            THEN 'completed' ELSE 'called_off' END
        WHERE finished_at IS NOT NULL""")
    if op.get_bind().dialect.name == "sqlite":
        op.execute("DROP VIEW match_summary")
        op.execute(f"CREATE VIEW {MATCH_SUMMARY}")
    else:
        op.execute(f"CREATE OR REPLACE VIEW {MATCH_SUMMARY}")


def index_where_set(name: str, table: str, columns: list[str], unique: bool = False) -> None:
    only = sa.text(f"{columns[0]} IS NOT NULL")
    op.create_index(name, table, columns, unique=unique, sqlite_where=only, postgresql_where=only)
