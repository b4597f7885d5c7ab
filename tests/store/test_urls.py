"""PostgreSQL URLs that name several hosts."""

import pytest

from server.store.urls import UnusableDatabase, describe, read_url


def options(text):
    url = read_url(text)
    return url.get_dialect()().create_connect_args(url)[1]


@pytest.mark.parametrize(
    ("text", "hosts", "ports"),
    [
        ("postgresql://u@h1:5432,h2:5433/db", "h1,h2", "5432,5433"),
        ("postgres://u:p@h1,h2:5433/db?sslmode=require", "h1,h2", ",5433"),
        ("postgresql://h1:1,h2:2/db", "h1,h2", "1,2"),
        ("postgresql://u@[::1]:1,[::2]:2/db", "::1,::2", "1,2"),
        ("postgresql://u@/db?host=h1:1&host=h2:2", "h1,h2", "1,2"),
        ("postgresql://u@/db?host=h1,h2&port=1,2", "h1,h2", "1,2"),
    ],
)
def test_several_hosts_are_searched_for_the_one_that_can_write(text, hosts, ports):
    found = options(text)
    assert (found["host"], found["port"], found["dbname"]) == (hosts, ports, "db")
    assert found["target_session_attrs"] == "read-write"


def test_an_operators_own_choice_of_host_wins(monkeypatch):
    chosen = options("postgresql://h1,h2/db?target_session_attrs=standby")
    assert chosen["target_session_attrs"] == "standby"
    monkeypatch.setenv("PGTARGETSESSIONATTRS", "any")
    assert "target_session_attrs" not in options("postgresql://h1,h2/db")


@pytest.mark.parametrize("hosts", ["h1", "h1:1,h2:2"])
@pytest.mark.parametrize("password", ["a,b", "1,b/c", "a,b?c"])
def test_a_comma_in_a_password_does_not_start_a_host(hosts, password):
    assert options(f"postgresql://u:{password}@{hosts}/db")["password"] == password


@pytest.mark.parametrize("place", ["h1:x,h2", "h1,,h2", "[::1,h2", "hunter2@h1,h2"])
def test_a_bad_list_of_hosts_is_refused_without_the_password(place):
    with pytest.raises(UnusableDatabase) as refusal:
        read_url(f"postgresql://u:hunter2@{place}/db")
    assert "hunter2" not in str(refusal.value)


def test_a_database_is_described_by_all_its_hosts():
    url = read_url("postgresql://u:hunter2@h1,h2:5433/db")
    assert describe(url) == "the PostgreSQL database db at h1:5432,h2:5433"
