"""Why a seat forfeited, and whether its match ended before every seat was taken.

Earlier releases did not record why a seat forfeited. The reason is filled in where only one is
possible, and otherwise stays null.
"""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

ITS_MATCH = "SELECT 1 FROM matches m WHERE m.id = seats.match_id"
HAS_A_FREE_SEAT = "m.seats > (SELECT count(*) FROM seats s WHERE s.match_id = m.id)"
MARK_UNFILLED = f"""
    UPDATE seats SET unfilled = true
    WHERE match_status = 'finished' AND EXISTS ({ITS_MATCH} AND {HAS_A_FREE_SEAT})"""
# No clock runs in a match that has no time limit, or that still has a free seat.
MARK_LEFT = f"""
    UPDATE seats SET forfeit_reason = 'left'
    WHERE forfeited AND EXISTS ({ITS_MATCH} AND (m.turn_seconds IS NULL OR {HAS_A_FREE_SEAT}))"""
# A forfeit calls a full match off only when the seat has missed its first turn after a late start.
MARK_TIMED_OUT = f"""
    UPDATE seats SET forfeit_reason = 'timed_out'
    WHERE forfeited AND forfeit_reason IS NULL
        AND EXISTS ({ITS_MATCH} AND m.ending = 'called_off' AND m.ended_by = seats.seat)"""


def upgrade() -> None:
    op.add_column("seats", sa.Column("forfeit_reason", sa.Text))
    op.add_column(
        "seats", sa.Column("unfilled", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.drop_index("ix_seats_history", "seats")
    for statement in (MARK_UNFILLED, MARK_LEFT, MARK_TIMED_OUT):
        op.execute(statement)
    columns = ["player_id", "match_status", "unfilled", "match_created_at", "match_id"]
    owned = sa.text("player_id IS NOT NULL")
    op.create_index(
        "ix_seats_history", "seats", columns, sqlite_where=owned, postgresql_where=owned
    )
