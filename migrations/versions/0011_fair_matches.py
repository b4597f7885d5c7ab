"""Matches on one device, stored winners, the servers' heartbeat, and match play in the views."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

MOMENT = sa.DateTime(timezone=True)
SPELLINGS = {
    "sqlite": {"day": "date(g.created_at)"},
    "postgresql": {"day": "CAST(g.created_at AT TIME ZONE 'UTC' AS date)"},
}
WON, ENDED, HINTED = "g.status = 'won'", "g.status <> 'playing'", "g.first_hint_after IS NOT NULL"
SETS_IT = "(g.round_number - 1) % g.seats + 1 = s.seat"
SCORED = f"g.match_id = m.id AND {ENDED} AND g.round_number <> coalesce(m.unscored_round, 0)"


def count(condition: str) -> str:
    return f"count(CASE WHEN {condition} THEN 1 END)"


def rate(condition: str) -> str:
    return f"CAST({count(f'{ENDED} AND {condition}')} AS float) / nullif({count(ENDED)}, 0)"


def mean_guesses(condition: str) -> str:
    return f"CAST(avg(CASE WHEN {condition} THEN g.guesses_used END) AS float)"


def still_seated(moment: str) -> str:
    return f"(s.forfeited_at IS NULL OR {moment} < s.forfeited_at)"


OUTCOMES = "count(g.id) AS games, " + ", ".join(
    count(f"g.status = '{status}'") + f" AS {status}"
    for status in ("playing", "won", "lost", "resigned")
)
OWN_GAMES = "games g WHERE g.player_id = p.id AND g.mode <> 'trial'"
OWN_ROUNDS = "seats s JOIN games g ON g.match_id = s.match_id"

VIEWS = {
    "seat_summary": f"""
        SELECT s.match_id, s.seat, s.player_id, p.name AS player_name, p.bot, p.guest, s.computer,
            {count(f"({WON}) <> ({SETS_IT})")} AS rounds_won,
            coalesce(sum(CASE WHEN {SETS_IT} THEN
                CASE WHEN {WON} THEN g.guesses_used ELSE g.max_guesses + 1 END END), 0) AS points,
            s.forfeited, coalesce(m.winners, '') LIKE '%' || s.seat || '%' AS won, s.forfeited_at
        FROM seats s JOIN matches m ON m.id = s.match_id LEFT JOIN players p ON p.id = s.player_id
            LEFT JOIN games g ON {SCORED}
        GROUP BY s.match_id, s.seat, m.id, p.id""",
    "daily_activity": f"""
        SELECT d.*, coalesce(n.players, 0) AS players
        FROM (
            SELECT {{day}} AS day, g.mode, {OUTCOMES}, sum(g.guesses_used) AS guesses
            FROM games g GROUP BY 1, 2
        ) d LEFT JOIN (
            SELECT {{day}} AS day, g.mode, count(DISTINCT p.id) AS players
            FROM games g
                LEFT JOIN seats s ON s.match_id = g.match_id AND {still_seated("g.created_at")}
                JOIN players p ON p.id = coalesce(g.player_id, s.player_id)
            WHERE NOT p.guest GROUP BY 1, 2
        ) n ON n.day = d.day AND n.mode = d.mode""",
    "player_summary": f"""
        SELECT p.id AS player_id, p.name AS player_name, p.bot, p.guest, p.created_at, p.deleted_at,
            {OUTCOMES}, {rate(WON)} AS win_rate, {mean_guesses(WON)} AS mean_guesses,
            {mean_guesses(f"{WON} AND g.ranked")} AS ranked_mean_guesses,
            {rate(HINTED)} AS hint_rate,
            (SELECT max(moment) FROM (
                SELECT g.updated_at AS moment FROM {OWN_GAMES}
                UNION ALL SELECT g.created_at FROM {OWN_ROUNDS}
                    WHERE s.player_id = p.id AND {still_seated("g.created_at")}
                UNION ALL SELECT r.created_at FROM {OWN_ROUNDS}
                    JOIN guesses r ON r.game_id = g.id AND r.seat = s.seat
                    WHERE s.player_id = p.id AND {still_seated("r.created_at")}
            ) moments) AS last_played_at,
            (SELECT count(*) FROM seats s WHERE s.player_id = p.id) AS matches
        FROM players p LEFT JOIN games g ON g.player_id = p.id AND g.mode <> 'trial'
        GROUP BY p.id""",
}

# The rule under which every match so far has ended: the leaders among the seats that stayed win,
# if a round was scored or a seat forfeited.
STORE_WINNERS = f"""
    UPDATE matches SET winners = leaders.seats FROM (
        SELECT match_id, {{listed}} AS seats FROM (
            SELECT s.match_id, s.seat, rank() OVER (PARTITION BY s.match_id ORDER BY
                CASE m.scoring WHEN 'points' THEN s.points ELSE s.rounds_won END DESC) AS place
            FROM seat_summary s JOIN matches m ON m.id = s.match_id
            WHERE m.finished_at IS NOT NULL AND NOT s.forfeited
                AND (m.ending = 'forfeit' OR EXISTS (SELECT 1 FROM games g WHERE {SCORED}))
        ) ranked WHERE place = 1 GROUP BY match_id
    ) leaders WHERE leaders.match_id = matches.id"""
LISTED = {"sqlite": "group_concat(seat, ' ')", "postgresql": "string_agg(CAST(seat AS text), ' ')"}


def upgrade() -> None:
    dialect = op.get_bind().dialect.name
    flags = {"one_device": sa.false(), "legacy_winners": sa.true(), "late_start": sa.false()}
    for name, default in flags.items():
        op.add_column(
            "matches", sa.Column(name, sa.Boolean, nullable=False, server_default=default)
        )
    op.add_column("matches", sa.Column("winners", sa.Text))
    op.add_column("seats", sa.Column("forfeited_at", MOMENT))
    # When a seat left was not kept. It was no later than its match's last change.
    last_change = "SELECT updated_at FROM matches WHERE id = seats.match_id"
    op.execute(f"UPDATE seats SET forfeited_at = ({last_change}) WHERE forfeited")
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("served_at", MOMENT),
    )
    for name, query in VIEWS.items():
        # PostgreSQL replaces in place, since an admin's own views and grants may rest on a view.
        if dialect == "sqlite":
            op.execute(f"DROP VIEW IF EXISTS {name}")
        create = "CREATE VIEW" if dialect == "sqlite" else "CREATE OR REPLACE VIEW"
        op.execute(f"{create} {name} AS {query.format(**SPELLINGS[dialect])}")
    op.execute("UPDATE matches SET winners = '' WHERE finished_at IS NOT NULL")
    op.execute(STORE_WINNERS.format(listed=LISTED[dialect]))
    # The last move is the last sign of the old server, so this upgrade runs on nobody's clock.
    last_move = "SELECT max(updated_at) AS moment FROM games"
    op.execute(f"INSERT INTO heartbeat SELECT 1, moment FROM ({last_move}) g WHERE moment NOTNULL")
