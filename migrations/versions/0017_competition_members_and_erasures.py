"""Each player's challenges and contests in one list, and the erasures that are under way."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)

LIST_MEMBERS = """
    INSERT INTO competition_members (player_id, kind, created_at, competition_id)
    SELECT maker_id, 'challenge', created_at, id FROM challenges
    UNION SELECT g.player_id, 'challenge', c.created_at, c.id
        FROM games g JOIN challenges c ON c.id = g.challenge_id
    UNION SELECT maker_id, 'contest', created_at, id FROM contests
    UNION SELECT e.player_id, 'contest', c.created_at, c.id
        FROM entries e JOIN contests c ON c.id = e.contest_id"""


def upgrade() -> None:
    op.create_table(
        "competition_members",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("created_at", MOMENT, primary_key=True),
        sa.Column("competition_id", KEY, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.execute(LIST_MEMBERS)
    op.create_table(
        "erasures",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("progress", sa.Text, nullable=False),
        sa.Column("due_at", MOMENT, nullable=False),
    )
    op.create_index("ix_erasures_due", "erasures", ["due_at"])
    # With the game, so that a batch of an erasure can start where the last one ended.
    only = sa.text("player_id IS NOT NULL")
    op.drop_index("ix_refusals_player", "refusals")
    op.create_index(
        "ix_refusals_player",
        "refusals",
        ["player_id", "game_id"],
        sqlite_where=only,
        postgresql_where=only,
    )
