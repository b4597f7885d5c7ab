"""Players, their tokens and standings, and the daily code."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("name_key", KEY, unique=True),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("deleted_at", MOMENT),
        sa.CheckConstraint("(name IS NULL) = (deleted_at IS NOT NULL)", "name"),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", KEY, primary_key=True),
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), unique=True),
    )
    op.create_table(
        "dailies",
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
    )
    op.create_table(
        "standings",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        sa.Column("total_guesses", sa.BigInteger, nullable=False),
        sa.Column("best", sa.Integer, nullable=False),
        sa.CheckConstraint("wins >= 1 AND total_guesses >= wins", "totals"),
    )
    op.create_index(
        "ix_standings_board",
        "standings",
        ["variant", "bot", sa.text("wins DESC"), "total_guesses", "player_id"],
    )
    with op.batch_alter_table("games") as games:
        games.add_column(sa.Column("player_id", KEY))
        games.add_column(sa.Column("daily_date", sa.Date))
        games.create_foreign_key("fk_games_player_id", "players", ["player_id"], ["id"])
        games.create_check_constraint("daily", "mode <> 'daily' OR daily_date IS NOT NULL")
    index_owned("ix_games_in_play", ["player_id", "created_at", "id"], " AND status = 'playing'")
    board = ["daily_date", "variant", "guesses_used", "finished_at", "player_id"]
    index_owned("ix_games_daily_board", board, " AND mode = 'daily' AND status = 'won'")
    index_owned("ix_games_history", ["player_id", "created_at", "id"], " AND mode <> 'trial'")
    index_owned("ix_games_player_mode", ["player_id", "mode", "created_at", "id"])
    index_owned(
        "uq_games_daily_try", ["daily_date", "variant", "player_id"], " AND mode = 'daily'", True
    )


def index_owned(name: str, columns: list[str], also: str = "", unique: bool = False) -> None:
    only = sa.text(f"player_id IS NOT NULL{also}")
    op.create_index(name, "games", columns, unique=unique, sqlite_where=only, postgresql_where=only)
