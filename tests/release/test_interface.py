"""A release's commands, settings, views, variants and seeds are all still there."""

from tests.release import contents, operating, seeds
from tests.release.frozen import since
from tests.release.replies import trimmed_to
from tests.support.marks import on_sqlite
from tests.support.servers import ROOT


def test_every_command_takes_what_it_took_and_requires_no_more(release):
    today = operating.commands()
    for name, old in release.read("commands").items():
        assert set(old["takes"]) <= set(today[name]["takes"]), name
        assert set(today[name]["requires"]) <= set(old["requires"]), name


def test_every_setting_and_default_means_what_it_meant(release):
    for environ, old in release.read("settings"):
        assert trimmed_to(old, operating.settings_from(environ)) == old, environ


def test_a_new_database_has_every_view_with_its_old_columns_first(old_url, database_url):
    old, today = contents.columns(old_url, "view"), contents.columns(database_url, "view")
    assert old
    assert {name: today.get(name, [])[: len(columns)] for name, columns in old.items()} == old


@on_sqlite
def test_every_variant_keeps_its_rules_and_palette(release, api):
    today = {each["name"]: each for each in api.get("/v1/variants").expect(200)["variants"]}
    old = release.read("variants")
    assert trimmed_to(old, today) == old


@on_sqlite
def test_a_seed_deals_the_secrets_that_it_dealt(release, api):
    for resource, body, secrets in release.read("seeds"):
        assert seeds.dealt(api, resource, body) == secrets, body


@since("1.1.0")
@on_sqlite
def test_the_changelog_names_each_new_table_and_view_for_an_admin_to_grant(old_url, database_url):
    old, today = (
        {*contents.columns(url, "table"), *contents.columns(url, "view")}
        for url in (old_url, database_url)
    )
    changelog = (ROOT / "CHANGELOG.md").read_text()
    assert [name for name in today - old if f"`{name}`" not in changelog] == []
