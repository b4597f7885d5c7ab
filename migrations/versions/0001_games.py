"""Games and their guesses."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("pegs", sa.Integer, nullable=False),
        sa.Column("colors", sa.Integer, nullable=False),
        sa.Column("max_guesses", sa.Integer, nullable=False),
        sa.Column("max_copies", sa.Integer),
        sa.Column("distinct_guesses", sa.Boolean, nullable=False),
        sa.Column("blanks", sa.Text, nullable=False),
        sa.Column("palette", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("salt", sa.Text, nullable=False),
        sa.Column("secret_source", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("guesses_used", sa.Integer, nullable=False),
        sa.Column("first_hint_after", sa.Integer),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("restarted_from", KEY, sa.ForeignKey("games.id")),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.Column("finished_at", MOMENT),
        sa.CheckConstraint("mode IN ('solo', 'daily', 'match', 'trial')", "mode"),
        sa.CheckConstraint("status IN ('playing', 'won', 'lost', 'resigned')", "status"),
        sa.CheckConstraint("secret_source IN ('random', 'seeded', 'chosen')", "secret_source"),
        sa.CheckConstraint("guesses_used BETWEEN 0 AND max_guesses", "guesses_used"),
        sa.CheckConstraint("(status = 'playing') = (finished_at IS NULL)", "finished_at"),
    )
    only = sa.text("restarted_from IS NOT NULL")
    op.create_index(
        "ix_games_restarts", "games", ["restarted_from"], sqlite_where=only, postgresql_where=only
    )
    op.create_table(
        "guesses",
        sa.Column("game_id", KEY, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("guess", KEY, nullable=False),
        sa.Column("black", sa.Integer, nullable=False),
        sa.Column("white", sa.Integer, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.UniqueConstraint("game_id", "guess"),
        sa.CheckConstraint("number >= 1", "number"),
        sa.CheckConstraint("black >= 0 AND white >= 0", "score"),
        sqlite_with_rowid=False,
    )
