"""Duels, rematches, pairings, whose turn it is, and ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

WON, SETS_IT = "g.status = 'won'", "(g.round_number - 1) % g.seats + 1 = s.seat"
SCORED = """g.status <> 'playing' AND g.round_number <> coalesce(m.unscored_round, 0)
    AND NOT (m.format = 'duel' AND g.status = 'resigned')"""
VIEWS = {
    "match_summary": f"""
        SELECT m.id, m.variant, m.status, m.scoring, m.seats,
            (SELECT count(*) FROM seats s WHERE s.match_id = m.id) AS seats_taken,
            m.rounds, count(g.id) AS rounds_started,
            count(CASE WHEN {SCORED} THEN 1 END) AS rounds_scored,
            count(CASE WHEN {WON} THEN 1 END) AS rounds_cracked,
            coalesce(sum(g.guesses_used), 0) AS guesses, m.created_at, m.finished_at, m.ending,
            m.format, m.paired
        FROM matches m LEFT JOIN games g ON g.match_id = m.id GROUP BY m.id""",
    "seat_summary": f"""
        SELECT s.match_id, s.seat, s.player_id, p.name AS player_name, p.bot, p.guest, s.computer,
            count(CASE WHEN ({WON}) <> ({SETS_IT}) THEN 1 END) AS rounds_won,
            coalesce(sum(CASE WHEN {SETS_IT} THEN
                CASE WHEN {WON} THEN g.guesses_used ELSE g.max_guesses + 1 END END), 0) AS points,
            s.forfeited, coalesce(m.winners, '') LIKE '%' || s.seat || '%' AS won, s.forfeited_at,
            s.rating_change
        FROM seats s JOIN matches m ON m.id = s.match_id LEFT JOIN players p ON p.id = s.player_id
            LEFT JOIN games g ON g.match_id = m.id AND {SCORED}
        GROUP BY s.match_id, s.seat, m.id, p.id""",
    "rating_summary": """
        SELECT r.player_id, p.name AS player_name, p.bot, p.guest, r.variant, r.rating,
            r.won + r.drawn + r.lost < 5 AS provisional, r.won, r.drawn, r.lost
        FROM ratings r JOIN players p ON p.id = r.player_id""",
}

# Seats set in order. In an open round, the others guess in order, starting after the setter.
STORE_TURNS = """
    UPDATE matches SET turn_stamp = version, turn_player_id = (
        SELECT s.player_id FROM seats s
        WHERE s.match_id = matches.id AND s.computer IS NULL AND s.seat = 1 + coalesce(
            (SELECT (g.round_number + g.guesses_used % (g.seats - 1)) % g.seats FROM games g
                WHERE g.match_id = matches.id AND g.status = 'playing'),
            (SELECT count(*) FROM games g WHERE g.match_id = matches.id) % matches.seats))
    WHERE status IN ('setting', 'playing')"""


def upgrade() -> None:
    op.add_column("games", sa.Column("held", sa.Boolean, nullable=False, server_default=sa.false()))
    for column in (
        sa.Column("format", sa.Text, nullable=False, server_default="rounds"),
        sa.Column("paired", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("pool", sa.Text),
        sa.Column("rematch_of", KEY),
        sa.Column("turn_player_id", KEY),
        sa.Column("turn_stamp", sa.Integer),
    ):
        op.add_column("matches", column)
    op.execute(STORE_TURNS)
    index_where_set("ix_matches_pool", ["pool", "status", "created_at"])
    index_where_set("uq_matches_rematch", ["rematch_of"], unique=True)
    index_where_set("ix_matches_turn", ["turn_player_id", "created_at", "id", "turn_stamp"])
    for name in ("rating", "rating_change"):
        op.add_column("seats", sa.Column(name, sa.Integer))
    create_ratings()
    dialect = op.get_bind().dialect.name
    for name, query in VIEWS.items():
        # PostgreSQL replaces in place, since an admin's own views and grants may rest on a view.
        if dialect == "sqlite":
            op.execute(f"DROP VIEW IF EXISTS {name}")
        create = "CREATE VIEW" if dialect == "sqlite" else "CREATE OR REPLACE VIEW"
        op.execute(f"{create} {name} AS {query}")


def create_ratings() -> None:
    op.create_table(
        "ratings",
        sa.Column("player_id", KEY, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("bot", "listed")),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("mu", "sigma")),
        *(
            sa.Column(name, sa.Integer, nullable=False)
            for name in ("rating", "won", "drawn", "lost")
        ),
        sa.Column("rated_at", sa.DateTime(timezone=True), nullable=False),
    )
    best_first = sa.text("rating DESC")
    op.create_index(
        "ix_ratings_board", "ratings", ["variant", "bot", "listed", best_first, "player_id"]
    )


def index_where_set(name: str, columns: list[str], unique: bool = False) -> None:
    only = sa.text(f"{columns[0]} IS NOT NULL")
    op.create_index(
        name, "matches", columns, unique=unique, sqlite_where=only, postgresql_where=only
    )
