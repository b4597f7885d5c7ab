"""Trials."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "trials",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("pegs", sa.Integer, nullable=False),
        sa.Column("colors", sa.Integer, nullable=False),
        sa.Column("max_guesses", sa.Integer, nullable=False),
        sa.Column("max_copies", sa.Integer),
        sa.Column("distinct_guesses", sa.Boolean, nullable=False),
        sa.Column("blanks", sa.Text, nullable=False),
        sa.Column("palette", sa.Text, nullable=False),
        sa.Column("label", sa.Text),
        sa.Column("exhaustive", sa.Boolean, nullable=False),
        sa.Column("player_id", KEY, sa.ForeignKey("players.id")),
        sa.Column("created_at", MOMENT, nullable=False),
    )
    only = sa.text("player_id IS NOT NULL")
    op.create_index(
        "ix_trials_player", "trials", ["player_id"], sqlite_where=only, postgresql_where=only
    )
    with op.batch_alter_table("games") as games:
        games.add_column(sa.Column("trial_id", KEY))
        games.add_column(sa.Column("trial_position", sa.Integer))
        games.create_foreign_key("fk_games_trial_id", "trials", ["trial_id"], ["id"])
        games.create_check_constraint("trial", "(mode = 'trial') = (trial_id IS NOT NULL)")
    only = sa.text("trial_id IS NOT NULL")
    op.create_index(
        "uq_games_trial",
        "games",
        ["trial_id", "trial_position"],
        unique=True,
        sqlite_where=only,
        postgresql_where=only,
    )
