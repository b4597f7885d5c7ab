"""Two more rules: no leading zero, and hard mode."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

SPELLINGS = {
    "sqlite": {
        "now": "strftime('%Y-%m-%d %H:%M:%f', 'now')",
        "first_open_date": "date('now', '-12 hours')",
        "seconds": "round((julianday(g.finished_at) - julianday(g.created_at)) * 86400, 3)",
    },
    "postgresql": {
        "now": "now()",
        "first_open_date": "CAST((now() AT TIME ZONE 'UTC') - interval '12 hours' AS date)",
        "seconds": "CAST(round(extract(epoch FROM g.finished_at - g.created_at), 3) AS float)",
    },
}
GAME_SUMMARY = """game_summary AS
    SELECT g.id, g.variant, g.mode, g.status,
        g.pegs, g.colors, g.max_guesses, g.max_copies, g.distinct_guesses, g.blanks, g.palette,
        p.name AS player_name, p.bot, g.guesses_used, g.ranked, g.first_hint_after,
        g.restarted_from, g.created_at, g.finished_at, {seconds} AS seconds_taken,
        CASE WHEN g.status <> 'playing'
            AND (g.daily_date IS NULL OR g.daily_date < {first_open_date})
            AND (g.challenge_id IS NULL OR
                (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= {now})
            THEN g.secret END AS secret,
        g.secret_source, g.player_id, g.daily_date, g.match_id, g.round_number, g.trial_id,
        g.updated_at, g.challenge_id, p.guest, g.client, g.leading_zero, g.consistent_guesses
    FROM games g LEFT JOIN players p ON p.id = g.player_id"""


def upgrade() -> None:
    for table in ("games", "challenges", "matches", "trials"):
        for name, default in (("leading_zero", sa.true()), ("consistent_guesses", sa.false())):
            op.add_column(
                table, sa.Column(name, sa.Boolean, nullable=False, server_default=default)
            )
    dialect = op.get_bind().dialect.name
    # PostgreSQL replaces in place, since an admin's own views and grants may rest on a view.
    if dialect == "sqlite":
        op.execute("DROP VIEW game_summary")
    create = "CREATE VIEW" if dialect == "sqlite" else "CREATE OR REPLACE VIEW"
    op.execute(f"{create} {GAME_SUMMARY.format(**SPELLINGS[dialect])}")
