"""Guests, daily codes that are open until their date has ended everywhere, and challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)

HOURS_INTO_ITS_DATE = {
    "sqlite": "datetime(daily_date, '+{} hours')",
    "postgresql": "(daily_date + interval '{} hours') AT TIME ZONE 'UTC'",
}


def upgrade() -> None:
    op.add_column(
        "players", sa.Column("guest", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column(
        "standings", sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.drop_index("ix_standings_board", "standings")
    board = ["variant", "bot", "listed", sa.text("wins DESC"), "total_guesses", "player_id", "best"]
    op.create_index("ix_standings_board", "standings", board)  # type: ignore[arg-type]
    op.drop_index("ix_games_daily_board", "games")
    add_challenges()
    unrank_late_dailies()
    add_daily_results()


def add_challenges() -> None:
    op.create_table(
        "challenges",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("pegs", sa.Integer, nullable=False),
        sa.Column("colors", sa.Integer, nullable=False),
        sa.Column("max_guesses", sa.Integer, nullable=False),
        sa.Column("max_copies", sa.Integer),
        sa.Column("distinct_guesses", sa.Boolean, nullable=False),
        sa.Column("blanks", sa.Text, nullable=False),
        sa.Column("palette", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("secret_source", sa.Text, nullable=False),
        sa.Column("label", sa.Text),
        sa.Column("maker_id", KEY, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("entrants", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("closes_at", MOMENT, nullable=False),
    )
    op.create_index("ix_challenges_maker", "challenges", ["maker_id", "created_at", "id"])
    with op.batch_alter_table("games") as games:
        games.add_column(sa.Column("challenge_id", KEY))
        games.create_foreign_key("fk_games_challenge_id", "challenges", ["challenge_id"], ["id"])
        games.drop_constraint("mode", type_="check")
        games.create_check_constraint(
            "mode", "mode IN ('solo', 'daily', 'match', 'trial', 'challenge')"
        )
        games.create_check_constraint(
            "challenge", "(mode = 'challenge') = (challenge_id IS NOT NULL)"
        )
    only = sa.text("challenge_id IS NOT NULL")
    op.create_index(
        "uq_games_entry",
        "games",
        ["challenge_id", "player_id"],
        unique=True,
        sqlite_where=only,
        postgresql_where=only,
    )


def unrank_late_dailies() -> None:
    """Unrank what did not count. A win had to come by midnight UTC, and past boards stay so."""
    hours = HOURS_INTO_ITS_DATE[op.get_bind().dialect.name].format
    op.execute(f"""
        UPDATE games SET ranked = false
        WHERE mode = 'daily' AND ranked
            AND (finished_at >= {hours(36)} OR (status = 'won' AND finished_at >= {hours(24)}))""")


def add_daily_results() -> None:
    op.create_table(
        "daily_results",
        sa.Column("player_id", KEY, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("guesses_used", sa.Integer, nullable=False),
        sa.Column("finished_at", MOMENT, nullable=False),
    )
    op.execute("""
        INSERT INTO daily_results
        SELECT p.id, g.daily_date, g.variant, p.bot, p.deleted_at IS NULL, g.status, g.guesses_used,
            g.finished_at
        FROM games g JOIN players p ON p.id = g.player_id
        WHERE g.mode = 'daily' AND g.ranked AND g.status <> 'playing'""")
    board = [
        "date",
        "variant",
        "bot",
        "status",
        "listed",
        "guesses_used",
        "finished_at",
        "player_id",
    ]
    op.create_index("ix_daily_results_board", "daily_results", board)
