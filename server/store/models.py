"""SQLAlchemy table definitions. Migrations create the tables; a test checks that both agree."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.schema import SchemaItem

from server.store.backends.columns import Key, Moment

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)


def _required(name: str, type_: Any, *more: SchemaItem) -> sa.Column[Any]:
    return sa.Column(name, type_, *more, nullable=False)


def _flag(name: str, *, default: bool) -> sa.Column[Any]:
    return sa.Column(
        name, sa.Boolean, nullable=False, server_default=sa.true() if default else sa.false()
    )


def _partial_index(name: str, *columns: str, where: str, unique: bool = False) -> sa.Index:
    """Define an index that holds only the rows matching `where`, which keeps the index small."""
    only = sa.text(where)
    return sa.Index(name, *columns, unique=unique, sqlite_where=only, postgresql_where=only)


def _rules() -> list[sa.Column[Any]]:
    """Return the columns that hold a game's rules.

    Each row has its own copy of the rules, so changing a variant does not affect stored games.
    """
    return [
        _required("variant", sa.Text),
        _required("pegs", sa.Integer),
        _required("colors", sa.Integer),
        _required("max_guesses", sa.Integer),
        sa.Column("max_copies", sa.Integer),
        _required("distinct_guesses", sa.Boolean),
        _required("blanks", sa.Text),
        _required("palette", sa.Text),
        _flag("leading_zero", default=True),
        _flag("consistent_guesses", default=False),
    ]


games = sa.Table(
    "games",
    metadata,
    sa.Column("id", Key, primary_key=True),
    _required("mode", sa.Text),
    *_rules(),
    _required("secret", sa.Text),
    _required("salt", sa.Text),
    _required("secret_source", sa.Text),
    _required("status", sa.Text),
    _required("guesses_used", sa.Integer),
    sa.Column("first_hint_after", sa.Integer),
    _required("ranked", sa.Boolean),
    _required("version", sa.Integer),
    sa.Column("restarted_from", Key, sa.ForeignKey("games.id")),
    _required("created_at", Moment),
    _required("updated_at", Moment),
    sa.Column("finished_at", Moment),
    sa.Column("player_id", Key, sa.ForeignKey("players.id")),
    sa.Column("daily_date", sa.Date),
    sa.Column("match_id", Key, sa.ForeignKey("matches.id")),
    sa.Column("round_number", sa.Integer),
    sa.Column("seats", sa.Integer),
    sa.Column("trial_id", Key, sa.ForeignKey("trials.id")),
    sa.Column("trial_position", sa.Integer),
    sa.Column("challenge_id", Key, sa.ForeignKey("challenges.id")),
    _flag("hints", default=True),
    sa.Column("client", sa.Text),
    _flag("held", default=False),
    sa.Column("contest_id", Key),
    sa.Column("refusals", sa.Integer, nullable=False, server_default="0"),
    sa.Column("luck", sa.BigInteger),
    sa.CheckConstraint("mode IN ('solo', 'daily', 'match', 'trial', 'challenge')", "mode"),
    sa.CheckConstraint("status IN ('playing', 'won', 'lost', 'resigned')", "status"),
    sa.CheckConstraint("secret_source IN ('random', 'seeded', 'chosen')", "secret_source"),
    sa.CheckConstraint("guesses_used BETWEEN 0 AND max_guesses", "guesses_used"),
    sa.CheckConstraint("(status = 'playing') = (finished_at IS NULL)", "finished_at"),
    sa.CheckConstraint("mode <> 'daily' OR daily_date IS NOT NULL", "daily"),
    sa.CheckConstraint("(mode = 'match') = (match_id IS NOT NULL)", "match"),
    sa.CheckConstraint("(mode = 'trial') = (trial_id IS NOT NULL)", "trial"),
    sa.CheckConstraint("(mode = 'challenge') = (challenge_id IS NOT NULL)", "challenge"),
    _partial_index("ix_games_restarts", "restarted_from", where="restarted_from IS NOT NULL"),
    _partial_index(
        "ix_games_history",
        *("player_id", "created_at", "id"),
        where="player_id IS NOT NULL AND mode <> 'trial'",
    ),
    _partial_index(
        "ix_games_kind",
        *("player_id", "status", "mode", "variant", "created_at", "id"),
        where="player_id IS NOT NULL",
    ),
    _partial_index(
        "uq_games_entry", "challenge_id", "player_id", where="challenge_id IS NOT NULL", unique=True
    ),
    _partial_index(
        "ix_games_entered", "challenge_id", "created_at", "id", where="challenge_id IS NOT NULL"
    ),
    _partial_index(
        "uq_games_daily_try",
        *("daily_date", "variant", "player_id"),
        where="player_id IS NOT NULL AND mode = 'daily'",
        unique=True,
    ),
    _partial_index(
        "uq_games_round", "match_id", "round_number", where="match_id IS NOT NULL", unique=True
    ),
    _partial_index(
        "uq_games_trial", "trial_id", "trial_position", where="trial_id IS NOT NULL", unique=True
    ),
)

guesses = sa.Table(
    "guesses",
    metadata,
    sa.Column("game_id", Key, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    _required("guess", Key),
    _required("black", sa.Integer),
    _required("white", sa.Integer),
    _required("created_at", Moment),
    sa.Column("seat", sa.Integer),
    sa.Column("stamp", sa.Text),
    sa.UniqueConstraint("game_id", "guess"),
    sa.CheckConstraint("number >= 1", "number"),
    sa.CheckConstraint("black >= 0 AND white >= 0", "score"),
    sqlite_with_rowid=False,
)

refusals = sa.Table(
    "refusals",
    metadata,
    sa.Column("game_id", Key, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    _required("after_row", sa.Integer),
    _required("code", sa.Text),
    sa.Column("text", sa.Text),
    _required("created_at", Moment),
    sa.Column("player_id", Key),
    sa.Column("stamp", sa.Text),
    _partial_index("ix_refusals_player", "player_id", "game_id", where="player_id IS NOT NULL"),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", Key, primary_key=True),
    sa.Column("name", sa.Text),
    sa.Column("name_key", Key, unique=True),
    _required("bot", sa.Boolean),
    _required("created_at", Moment),
    sa.Column("deleted_at", Moment),
    _flag("guest", default=False),
    sa.CheckConstraint("(name IS NULL) = (deleted_at IS NOT NULL)", "name"),
)

# Player tokens and seat tokens share this table, so a token can have only one holder.
tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("hash", Key, primary_key=True),
    sa.Column("player_id", Key, sa.ForeignKey("players.id"), unique=True),
    sa.Column("match_id", Key),
    sa.Column("seat", sa.Integer),
    sa.ForeignKeyConstraint(
        ["match_id", "seat"], ["seats.match_id", "seats.seat"], ondelete="CASCADE"
    ),
    sa.UniqueConstraint("match_id", "seat"),
    sa.CheckConstraint("(player_id IS NULL) <> (match_id IS NULL)", "holder"),
)

dailies = sa.Table(
    "dailies",
    metadata,
    sa.Column("date", sa.Date, primary_key=True),
    sa.Column("variant", sa.Text, primary_key=True),
    _required("secret", sa.Text),
)

# The all-time leaderboards: each player's totals of ranked solo wins in each variant. A row is
# updated in the transaction that ends a game.
standings = sa.Table(
    "standings",
    metadata,
    sa.Column("player_id", Key, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("variant", sa.Text, primary_key=True),
    _required("bot", sa.Boolean),
    _required("wins", sa.Integer),
    _required("total_guesses", sa.BigInteger),
    _required("best", sa.Integer),
    _flag("listed", default=True),
    sa.CheckConstraint("wins >= 1 AND total_guesses >= wins", "totals"),
)
sa.Index(
    "ix_standings_board",
    standings.c.variant,
    standings.c.bot,
    standings.c.listed,
    standings.c.wins.desc(),
    standings.c.total_guesses,
    standings.c.player_id,
    standings.c.best,
)

# The daily leaderboards: one row per ranked daily game of a player, inserted when the game ends.
# Each row copies the player fields that a leaderboard needs, so that ranking reads only an index.
daily_results = sa.Table(
    "daily_results",
    metadata,
    sa.Column("player_id", Key, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("date", sa.Date, primary_key=True),
    sa.Column("variant", sa.Text, primary_key=True),
    _required("bot", sa.Boolean),
    _required("listed", sa.Boolean),
    _required("status", sa.Text),
    _required("guesses_used", sa.Integer),
    _required("finished_at", Moment),
    sa.Index(
        "ix_daily_results_board",
        *("date", "variant", "bot", "status", "listed", "guesses_used", "finished_at", "player_id"),
    ),
)

# Running counts of the rows in `daily_results`, by day and outcome. A count only ever goes up.
daily_counts = sa.Table(
    "daily_counts",
    metadata,
    sa.Column("date", sa.Date, primary_key=True),
    sa.Column("variant", sa.Text, primary_key=True),
    sa.Column("bot", sa.Boolean, primary_key=True),
    sa.Column("status", sa.Text, primary_key=True),
    sa.Column("guesses_used", sa.Integer, primary_key=True),
    _required("tries", sa.Integer),
    sqlite_with_rowid=False,
)

# How many solo and daily games a player has ended under each set of rules. A primary key cannot
# hold null, so `max_copies` is 0 for no limit, and `won_in` is 0 for anything but a ranked win.
records = sa.Table(
    "records",
    metadata,
    sa.Column("player_id", Key, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("mode", sa.Text, primary_key=True),
    *(sa.Column(rule.name, rule.type, primary_key=True) for rule in _rules()),
    sa.Column("won_in", sa.Integer, primary_key=True),
    _required("games", sa.Integer),
    sqlite_with_rowid=False,
)

# Runs of daily wins on consecutive dates. For each player and variant, only the longest run and
# the three latest runs are kept.
streaks = sa.Table(
    "streaks",
    metadata,
    sa.Column("player_id", Key, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("variant", sa.Text, primary_key=True),
    sa.Column("first_date", sa.Date, primary_key=True),
    _required("last_date", sa.Date),
    sqlite_with_rowid=False,
)

challenges = sa.Table(
    "challenges",
    metadata,
    sa.Column("id", Key, primary_key=True),
    *_rules(),
    _required("secret", sa.Text),
    _required("secret_source", sa.Text),
    sa.Column("label", sa.Text),
    _required("maker_id", Key, sa.ForeignKey("players.id")),
    _required("entrants", sa.Integer),
    _required("version", sa.Integer),
    _required("created_at", Moment),
    _required("closes_at", Moment),
    _flag("closed", default=False),
    sa.Index("ix_challenges_maker", "maker_id", "created_at", "id"),
)

# One row per game that was won before its challenge closed. The row holds everything that
# decides the game's rank, so that ranking reads only an index.
challenge_wins = sa.Table(
    "challenge_wins",
    metadata,
    sa.Column("game_id", Key, sa.ForeignKey("games.id"), primary_key=True),
    _required("challenge_id", Key, sa.ForeignKey("challenges.id")),
    _required("guesses_used", sa.Integer),
    _required("seconds", sa.Double),
    _required("created_at", Moment),
    sa.Index(
        "ix_challenge_wins_table",
        *("challenge_id", "guesses_used", "seconds", "created_at", "game_id"),
    ),
)

matches = sa.Table(
    "matches",
    metadata,
    sa.Column("id", Key, primary_key=True),
    *_rules(),
    _required("seats", sa.Integer),
    sa.Column("rounds", sa.Integer),
    _required("scoring", sa.Text),
    _required("status", sa.Text),
    sa.Column("unscored_round", sa.Integer),
    _required("version", sa.Integer),
    _required("created_at", Moment),
    _required("updated_at", Moment),
    sa.Column("finished_at", Moment),
    _flag("hints", default=True),
    sa.Column("turn_seconds", sa.Integer),
    sa.Column("turn_ends_at", Moment),
    sa.Column("ending", sa.Text),
    sa.Column("ended_by", sa.Integer),
    sa.Column("due_at", Moment),
    sa.Column("due_work", sa.Text),
    _flag("one_device", default=False),
    _flag("legacy_winners", default=True),
    _flag("late_start", default=False),
    sa.Column("winners", sa.Text),
    sa.Column("maker_tag", sa.Text),
    sa.Column("format", sa.Text, nullable=False, server_default="rounds"),
    _flag("paired", default=False),
    sa.Column("pool", sa.Text),
    sa.Column("rematch_of", Key),
    sa.Column("turn_player_id", Key),
    sa.Column("turn_stamp", sa.Integer),
    sa.Column("downtime", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("due_for", Key, nullable=False, server_default=""),
    _flag("withdrawn", default=False),
    _partial_index("ix_matches_pool", "pool", "status", "created_at", where="pool IS NOT NULL"),
    _partial_index(
        "uq_matches_rematch",
        "rematch_of",
        where="rematch_of IS NOT NULL AND NOT withdrawn",
        unique=True,
    ),
    _partial_index(
        "ix_matches_turn",
        *("turn_player_id", "status", "created_at", "id"),
        where="turn_player_id IS NOT NULL",
    ),
    _partial_index("ix_matches_due", "due_work", "due_for", "due_at", where="due_at IS NOT NULL"),
    sa.CheckConstraint("seats BETWEEN 2 AND 4", "seats"),
    sa.CheckConstraint("scoring IN ('rounds_won', 'points')", "scoring"),
    sa.CheckConstraint("status IN ('waiting', 'setting', 'playing', 'finished')", "status"),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("match_id", Key, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    _required("name", sa.Text),
    sa.Column("player_id", Key, sa.ForeignKey("players.id")),
    sa.Column("computer", sa.Text),
    _flag("forfeited", default=False),
    sa.Column("forfeited_at", Moment),
    sa.Column("rating", sa.Integer),
    sa.Column("rating_change", sa.Integer),
    # Copied from the match to a player's seat, so that an index can list the player's matches.
    sa.Column("match_status", sa.Text),
    sa.Column("match_created_at", Moment),
    sa.Column("match_updated_at", Moment),
    sa.Column("pool", sa.Text),
    _flag("no_show", default=False),
    sa.Column("forfeit_reason", sa.Text),
    _flag("unfilled", default=False),
    _partial_index(
        "ix_seats_history",
        *("player_id", "match_status", "unfilled", "match_created_at", "match_id"),
        where="player_id IS NOT NULL",
    ),
    _partial_index(
        "ix_seats_changed", "player_id", "match_updated_at", where="player_id IS NOT NULL"
    ),
    _partial_index("ix_seats_pool", "player_id", "pool", where="pool IS NOT NULL"),
    _partial_index("ix_seats_no_shows", "player_id", "forfeited_at", where="no_show"),
    _partial_index(
        "ix_seats_in_play",
        *("player_id", "match_id"),
        where="player_id IS NOT NULL AND match_status <> 'finished' AND NOT forfeited",
    ),
    _partial_index(
        "uq_seats_player", "player_id", "match_id", where="player_id IS NOT NULL", unique=True
    ),
    sa.CheckConstraint("seat BETWEEN 1 AND 4", "seat"),
)

# Duel ratings. `player_id` has no foreign key, because checking the key would lock the player's
# row after the match's row. Other transactions lock the player first, so that could deadlock.
ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("player_id", Key, primary_key=True),
    sa.Column("variant", sa.Text, primary_key=True),
    _required("bot", sa.Boolean),
    _required("listed", sa.Boolean),
    *(_required(name, sa.Double) for name in ("mu", "sigma")),
    *(_required(name, sa.Integer) for name in ("rating", "won", "drawn", "lost")),
    _required("rated_at", Moment),
    sa.Column("ordinal", sa.Integer, nullable=False, server_default="0"),
)
sa.Index(
    "ix_ratings_board",
    *ratings.c["variant", "bot", "listed"],
    ratings.c.ordinal.desc(),
    ratings.c.player_id,
)

# A single row with the last time a server was up, so that outages do not count on turn clocks.
heartbeat = sa.Table(
    "heartbeat",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("served_at", Moment),
    sa.Column("downtime", sa.BigInteger, nullable=False, server_default="0"),
)

# Encrypted responses, cached so that a retry with the same idempotency key gets the same response.
replies = sa.Table(
    "replies",
    metadata,
    sa.Column("key_hash", Key, primary_key=True),
    _required("sealed", sa.Text),
    _required("created_at", Moment),
    sa.Index("ix_replies_age", "created_at"),
)

trials = sa.Table(
    "trials",
    metadata,
    sa.Column("id", Key, primary_key=True),
    *_rules(),
    sa.Column("label", sa.Text),
    _required("exhaustive", sa.Boolean),
    sa.Column("player_id", Key, sa.ForeignKey("players.id")),
    _required("created_at", Moment),
    _flag("hints", default=True),
    sa.Column("contest_id", Key),
    sa.Column("max_refusals", sa.Integer),
    _flag("has_luck", default=False),
    sa.Column("metadata", sa.Text),
    sa.Column("voided_attempt", sa.Integer),
    _partial_index(
        "ix_trials_voided",
        *("contest_id", "player_id", "voided_attempt"),
        where="voided_attempt IS NOT NULL",
    ),
    _partial_index(
        "ix_trials_player", "player_id", "created_at", "id", where="player_id IS NOT NULL"
    ),
)

contests = sa.Table(
    "contests",
    metadata,
    sa.Column("id", Key, primary_key=True),
    *_rules(),
    sa.Column("label", sa.Text),
    _required("maker_id", Key, sa.ForeignKey("players.id")),
    sa.Column("max_refusals", sa.Integer),
    *(_required(name, sa.Integer) for name in ("games", "entrants", "version")),
    *(_required(name, sa.Boolean) for name in ("needs_ticket", "closed")),
    *(_required(name, Moment) for name in ("created_at", "closes_at")),
    sa.Column("rank_by", sa.Text, nullable=False, server_default="score"),
    sa.Column("opens_at", Moment),
    _flag("opened", default=True),
    sa.Column("voided", sa.Integer, nullable=False, server_default="0"),
    sa.Index("ix_contests_maker", "maker_id", "created_at", "id"),
)

# `named_by` and `player_id` are the two players whose erasure also erases a ticket's name. They
# have no foreign keys, because checking a key would lock a player's row after the contest's row.
tickets = sa.Table(
    "tickets",
    metadata,
    sa.Column("contest_id", Key, sa.ForeignKey("contests.id"), primary_key=True),
    sa.Column("hash", Key, primary_key=True),
    _required("number", sa.Integer),
    sa.Column("name", sa.Text),
    sa.Column("named_by", Key),
    sa.Column("player_id", Key),
    _flag("used", default=False),
    sa.Column("voided_attempt", sa.Integer),
    sa.Index("uq_tickets_number", "contest_id", "number", unique=True),
    _partial_index(
        "ix_tickets_named_by", "named_by", "contest_id", "number", where="named_by IS NOT NULL"
    ),
    _partial_index(
        "ix_tickets_player", "player_id", "contest_id", "number", where="player_id IS NOT NULL"
    ),
)

# Each contest entrant's totals, updated on every move, so that ranking reads only an index.
# Voiding an entry deletes its row here, and sets `voided_attempt` on its trial.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("trial_id", Key, sa.ForeignKey("trials.id"), primary_key=True),
    _required("contest_id", Key, sa.ForeignKey("contests.id")),
    _required("player_id", Key, sa.ForeignKey("players.id")),
    sa.Column("ticket", sa.Integer),
    *(
        _required(name, sa.Integer)
        for name in ("games", "total", "squares", "won", "playing", "refusals")
    ),
    sa.Column("standard_error", sa.Double),
    sa.Column("adjusted_total", sa.BigInteger),
    sa.Column("adjusted_squares", sa.BigInteger),
    sa.Column("adjusted_error", sa.Double),
    sa.Column("rank_key", sa.Integer, nullable=False, server_default="0"),
    sa.Column("attempt", sa.Integer, nullable=False, server_default="1"),
    sa.Index("uq_entries_player", "player_id", "contest_id", unique=True),
    sa.Index("uq_entries_ticket", "contest_id", "ticket", unique=True),
    sa.Index("ix_entries_table", "contest_id", "rank_key", "trial_id"),
)

# A row for each challenge and contest that a player made or entered. `created_at` is when the
# competition was created, so the primary key's index lists a player's competitions in order.
competition_members = sa.Table(
    "competition_members",
    metadata,
    sa.Column("player_id", Key, sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("created_at", Moment, primary_key=True),
    sa.Column("competition_id", Key, primary_key=True),
    sqlite_with_rowid=False,
)

# One row per player whose erasure is unfinished. It saves the progress, so any worker can resume.
erasures = sa.Table(
    "erasures",
    metadata,
    sa.Column("player_id", Key, sa.ForeignKey("players.id"), primary_key=True),
    _required("progress", sa.Text),
    _required("due_at", Moment),
    sa.Index("ix_erasures_due", "due_at"),
)
