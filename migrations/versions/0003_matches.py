"""Matches and their seats."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("pegs", sa.Integer, nullable=False),
        sa.Column("colors", sa.Integer, nullable=False),
        sa.Column("max_guesses", sa.Integer, nullable=False),
        sa.Column("max_copies", sa.Integer),
        sa.Column("distinct_guesses", sa.Boolean, nullable=False),
        sa.Column("blanks", sa.Text, nullable=False),
        sa.Column("palette", sa.Text, nullable=False),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("rounds", sa.Integer),
        sa.Column("scoring", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("unscored_round", sa.Integer),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.Column("finished_at", MOMENT),
        sa.CheckConstraint("seats BETWEEN 2 AND 4", "seats"),
        sa.CheckConstraint("scoring IN ('rounds_won', 'points')", "scoring"),
        sa.CheckConstraint("status IN ('waiting', 'setting', 'playing', 'finished')", "status"),
    )
    op.create_table(
        "seats",
        sa.Column(
            "match_id", KEY, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.CheckConstraint("seat BETWEEN 1 AND 4", "seat"),
    )
    with op.batch_alter_table("tokens") as tokens:
        tokens.add_column(sa.Column("match_id", KEY))
        tokens.add_column(sa.Column("seat", sa.Integer))
        seat = ["match_id", "seat"]
        tokens.create_foreign_key("fk_tokens_match_id", "seats", seat, seat, ondelete="CASCADE")
        tokens.create_unique_constraint("uq_tokens_match_id_seat", seat)
        tokens.create_check_constraint("holder", "(player_id IS NULL) <> (match_id IS NULL)")
    with op.batch_alter_table("games") as games:
        games.add_column(sa.Column("match_id", KEY))
        games.add_column(sa.Column("round_number", sa.Integer))
        games.add_column(sa.Column("seats", sa.Integer))
        games.create_foreign_key("fk_games_match_id", "matches", ["match_id"], ["id"])
        games.create_check_constraint("match", "(mode = 'match') = (match_id IS NOT NULL)")
    op.add_column("guesses", sa.Column("seat", sa.Integer))
    only = sa.text("match_id IS NOT NULL")
    op.create_index(
        "uq_games_round",
        "games",
        ["match_id", "round_number"],
        unique=True,
        sqlite_where=only,
        postgresql_where=only,
    )
