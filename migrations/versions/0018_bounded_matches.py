"""Columns and indexes that keep the cost of matches the same at any size, and ratings' margins."""

from datetime import timedelta

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True)

RATING_SUMMARY = """
    SELECT r.player_id, p.name AS player_name, p.bot, p.guest, r.variant, r.rating,
        r.won + r.drawn + r.lost < 5 AS provisional, r.won, r.drawn, r.lost,
        r.rating - r.ordinal AS margin
    FROM ratings r JOIN players p ON p.id = r.player_id"""

LAST_TIMED_MOVE = "SELECT max(updated_at) AS moment FROM matches WHERE turn_ends_at IS NOT NULL"
START_HEARTBEAT = f"""
    INSERT INTO heartbeat (id, served_at) SELECT 1, moment FROM ({LAST_TIMED_MOVE}) m
    WHERE moment IS NOT NULL AND NOT EXISTS (SELECT 1 FROM heartbeat)"""

# A paired duel is in its pool until both codes are set, and seat 1 sets the first.
COPY_TO_SEATS = """
    UPDATE seats SET match_status = m.status, match_created_at = m.created_at,
        match_updated_at = m.updated_at,
        no_show = seats.forfeited AND coalesce(m.ending, '') = 'no_show',
        pool = CASE WHEN seats.seat > (SELECT count(*) FROM games g WHERE g.match_id = m.id)
            THEN m.pool END
    FROM matches m WHERE m.id = seats.match_id AND seats.player_id IS NOT NULL"""

MARK_WITHDRAWN = """
    UPDATE matches SET withdrawn = true
    WHERE rematch_of IS NOT NULL AND status = 'finished'
        AND seats > (SELECT count(*) FROM seats s WHERE s.match_id = matches.id)"""


def upgrade() -> None:
    count_downtime()
    index_due_work()
    index_players_matches()
    allow_another_rematch()
    order_ratings_by_ordinal()


def count_downtime() -> None:
    for table in ("heartbeat", "matches"):
        op.add_column(
            table, sa.Column("downtime", sa.BigInteger, nullable=False, server_default="0")
        )
    op.execute(START_HEARTBEAT)
    times = sa.text(f"SELECT served_at, ({LAST_TIMED_MOVE}) AS moved_at FROM heartbeat")
    row = op.get_bind().execute(times.columns(served_at=MOMENT, moved_at=MOMENT)).first()
    if row and row.moved_at and row.moved_at > row.served_at:
        # The next heartbeat adds all the time since the last, but the server was up for this part.
        uptime = (row.moved_at - row.served_at) // timedelta(microseconds=1)
        op.execute(f"UPDATE heartbeat SET downtime = -{uptime}")


def index_due_work() -> None:
    op.add_column("matches", sa.Column("due_for", KEY, nullable=False, server_default=""))
    op.drop_index("ix_matches_due", "matches")
    index("ix_matches_due", "matches", "due_work due_for due_at", "due_at IS NOT NULL")


def index_players_matches() -> None:
    for column in (
        sa.Column("match_status", sa.Text),
        sa.Column("match_created_at", MOMENT),
        sa.Column("match_updated_at", MOMENT),
        sa.Column("pool", sa.Text),
        sa.Column("no_show", sa.Boolean, nullable=False, server_default=sa.false()),
    ):
        op.add_column("seats", column)
    op.execute(COPY_TO_SEATS)
    owned = "player_id IS NOT NULL"
    index("ix_seats_history", "seats", "player_id match_status match_created_at match_id", owned)
    index("ix_seats_changed", "seats", "player_id match_updated_at", owned)
    index("ix_seats_pool", "seats", "player_id pool", "pool IS NOT NULL")
    index("ix_seats_no_shows", "seats", "player_id forfeited_at", "no_show")
    in_play = f"{owned} AND match_status <> 'finished' AND NOT forfeited"
    index("ix_seats_in_play", "seats", "player_id match_id", in_play)
    op.drop_index("ix_matches_turn", "matches")
    in_turn = "turn_player_id IS NOT NULL"
    index("ix_matches_turn", "matches", "turn_player_id status created_at id", in_turn)


def allow_another_rematch() -> None:
    withdrawn = sa.Column("withdrawn", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("matches", withdrawn)
    op.execute(MARK_WITHDRAWN)
    op.drop_index("uq_matches_rematch", "matches")
    offered = "rematch_of IS NOT NULL AND NOT withdrawn"
    index("uq_matches_rematch", "matches", "rematch_of", offered, unique=True)


def order_ratings_by_ordinal() -> None:
    op.add_column("ratings", sa.Column("ordinal", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE ratings SET ordinal = rating - CAST(round(180 * sigma) AS INTEGER)")
    op.drop_index("ix_ratings_board", "ratings")
    best_first = sa.text("ordinal DESC")
    op.create_index(
        "ix_ratings_board", "ratings", ["variant", "bot", "listed", best_first, "player_id"]
    )
    # PostgreSQL replaces a view in place, which keeps an admin's own views and grants.
    if op.get_bind().dialect.name == "sqlite":
        op.execute("DROP VIEW rating_summary")
        op.execute(f"CREATE VIEW rating_summary AS {RATING_SUMMARY}")
    else:
        op.execute(f"CREATE OR REPLACE VIEW rating_summary AS {RATING_SUMMARY}")


def index(name: str, table: str, columns: str, where: str, unique: bool = False) -> None:
    only = sa.text(where)
    op.create_index(
        name, table, columns.split(), unique=unique, sqlite_where=only, postgresql_where=only
    )
