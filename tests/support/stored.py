"""Looking into the database, behind the API's back."""

from collections import Counter

import sqlalchemy as sa

from server.store.models import metadata


def rows(db, sql, **values):
    with db.read() as tx:
        return [dict(row) for row in tx.execute(sa.text(sql), values).mappings()]


def secret_of(db, game_id):
    return rows(db, "SELECT secret FROM games WHERE id = :id", id=game_id)[0]["secret"]


def everything(db):
    return {name: sorted(rows(db, f"SELECT * FROM {name}"), key=str) for name in metadata.tables}


def views(db):
    names = sa.inspect(db.engine).get_view_names()
    return {name: rows(db, f"SELECT * FROM {name}") for name in names}


def wrong_guesses(secret, count):
    """Different guesses that miss, for variants that allow a colour twice in a guess."""
    pegs = secret.split(",")
    near = ([first, second, *pegs[2:]] for first in "123456" for second in "123456")
    return [",".join(guess) for guess in near if guess != pegs][:count]


def win(api, db, game_id, guesses, token=None):
    secret = secret_of(db, game_id)
    result = api.play(game_id, *wrong_guesses(secret, guesses - 1), secret, token=token)
    assert result["status"] == "won"
    return game_id


def lose(api, db, game_id, token=None):
    guesses = wrong_guesses(secret_of(db, game_id), api.game(game_id, token)["guesses_left"])
    assert api.play(game_id, *guesses, token=token)["status"] == "lost"
    return game_id


def check_games_agree_with_their_rows(db):
    played = {}
    with db.read() as tx:
        games = tx.execute(sa.text("SELECT * FROM games")).all()
        for row in tx.execute(sa.text("SELECT * FROM guesses ORDER BY number")):
            played.setdefault(row.game_id, []).append(row)
        refused = Counter(tx.execute(sa.text("SELECT game_id FROM refusals")).scalars())
        limits = dict(tx.execute(sa.text("SELECT id, max_refusals FROM trials")).all())
        duels = dict(
            tx.execute(sa.text("SELECT id, ending FROM matches WHERE format = 'duel'")).all()
        )
    for game in games:
        its_rows = played.get(game.id, [])
        assert [row.number for row in its_rows] == list(range(1, game.guesses_used + 1))
        assert game.guesses_used <= game.max_guesses
        wins = [row.number for row in its_rows if row.guess == game.secret]
        assert wins == ([game.guesses_used] if game.status == "won" else [])
        assert game.refusals == refused[game.id]
        out_of_rows = not wins and game.guesses_used == game.max_guesses
        is_lost = out_of_rows or game.refusals == limits.get(game.trial_id)
        if game.match_id in duels:
            is_lost = not wins and duels[game.match_id] == "completed"
        assert (game.status == "lost") == is_lost


def set_default(db, setting, value):
    """For the connections that are made to a PostgreSQL database from now on."""
    url = db.url
    # Not from the pool, whose connections are under test.
    admin = sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT")
    with admin.connect() as session:
        session.exec_driver_sql("SET default_transaction_read_only = off")
        session.exec_driver_sql(f"ALTER DATABASE {url.database} SET {setting} = {value}")
