"""Trials that allow no hints, and an index for listing a player's trials."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column(
        "trials", sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.true())
    )
    only = sa.text("player_id IS NOT NULL")
    op.drop_index("ix_trials_player", "trials")
    columns = ["player_id", "created_at", "id"]
    op.create_index("ix_trials_player", "trials", columns, sqlite_where=only, postgresql_where=only)
