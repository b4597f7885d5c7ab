"""A challenge's ranked wins, and the tag by which computers serve matches' makers in rotation."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)

WON_IN_TIME = sa.text("""
    SELECT g.id, g.challenge_id, g.guesses_used, g.created_at, g.finished_at
    FROM games g JOIN challenges c ON c.id = g.challenge_id
    WHERE g.status = 'won' AND g.finished_at < c.closes_at
""").columns(created_at=MOMENT, finished_at=MOMENT)


def upgrade() -> None:
    op.add_column("matches", sa.Column("maker_tag", sa.Text))
    only = sa.text("challenge_id IS NOT NULL")
    entered = ["challenge_id", "created_at", "id"]
    op.create_index("ix_games_entered", "games", entered, sqlite_where=only, postgresql_where=only)
    wins = op.create_table(
        "challenge_wins",
        sa.Column("game_id", KEY, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("challenge_id", KEY, sa.ForeignKey("challenges.id"), nullable=False),
        sa.Column("guesses_used", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    ranked = ["challenge_id", "guesses_used", "seconds", "created_at", "game_id"]
    op.create_index("ix_challenge_wins_table", "challenge_wins", ranked)
    # In Python, since the two databases would round the seconds in ways of their own.
    rows = [
        (game_id, challenge_id, guesses, round((end - start).total_seconds(), 3), start)
        for game_id, challenge_id, guesses, start, end in op.get_bind().execute(WON_IN_TIME)
    ]
    op.bulk_insert(wins, [dict(zip(wins.c.keys(), row, strict=True)) for row in rows])
