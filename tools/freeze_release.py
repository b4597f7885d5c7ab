"""Writes tests/release/VERSION: what this checkout offers, and a database of each kind it filled.

Run it once, in a checkout of the release, with PostgreSQL's programs installed:

    python -m tools.freeze_release
"""

import json
import logging
import re
import subprocess
import tempfile
import tomllib
from contextlib import closing
from typing import Any
from unittest import mock

from server import clock
from server.api import context
from server.app import create_app
from server.engine.refusals import KINDS
from server.runtime.scheduler import Scheduler
from server.settings import Settings
from server.store.migrate import migrate
from tests.release import contents, frozen, operating, replies, sample, seeds
from tests.support import postgres
from tests.support.conformance import AppClient, spec
from tests.support.servers import ROOT

PROSE = ("description", "summary", "example")


def main() -> None:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    folder = frozen.Release(version).folder
    if folder.exists():
        raise SystemExit(f"{version} is frozen already, and a release never changes.")
    logging.getLogger("server").setLevel(logging.WARNING)  # Leave out a line for each request.
    with tempfile.TemporaryDirectory() as scratch, postgres.Cluster() as cluster:
        files = interface() | filled("sqlite", f"sqlite:///{scratch}/games.db")
        files |= filled("postgresql", cluster.url)
    folder.mkdir()
    for name, content in files.items():
        text = content if isinstance(content, str) else as_json(content)
        (folder / name).write_text(text, encoding="utf-8")
    print(f"Wrote {folder}")


def interface() -> dict[str, Any]:
    environs = [{}, *({name: text} for name, text in operating.SETTINGS.items())]
    return {
        "spec.json": without_prose(spec()),
        "codes.json": sorted(KINDS),
        "commands.json": operating.commands(),
        "settings.json": [(environ, operating.settings_from(environ)) for environ in environs],
    }


def filled(backend: str, url: str) -> dict[str, Any]:
    """Fills the empty database at `url`. Seeds are dealt last, to stay out of its dump."""
    app = create_app(Settings(database_url=url))
    # The sample takes due turns itself. A scheduler's thread would race with it for its clock.
    with closing(context.resources(app).db) as db, mock.patch.object(Scheduler, "start"):
        migrate(db)
        api = AppClient(app)
        tokens = sample.fill(api, db)
        with mock.patch.object(clock, "now", return_value=contents.just_after_play(url)):
            answers = list(replies.record(api, sample.questions(db, tokens)))
        variants = api.get("/v1/variants").expect(200)["variants"]
        return {
            f"{backend}.sql": sqlite_dump(url) if backend == "sqlite" else postgres_dump(url),
            f"{backend}-tokens.json": tokens,
            f"{backend}-replies.json": answers,
            "variants.json": {each["name"]: without_description(each) for each in variants},
            "seeds.json": [(*asked, seeds.dealt(api, *asked)) for asked in seeds.REQUESTS],
        }


def sqlite_dump(url: str) -> str:
    with frozen.connect(url) as connection:
        return "\n".join(connection.iterdump()) + "\n"


def postgres_dump(url: str) -> str:
    """Without comments, psql's commands and session settings, which vary with the version."""
    flags = ["--no-owner", "--no-privileges", "--rows-per-insert=1000", "--encoding=UTF8"]
    command = [postgres.programs() / "pg_dump", *flags, f"{url}?options=-ctimezone%3DUTC"]
    dump = subprocess.check_output(command, encoding="utf-8")
    return re.sub(r"(?m)^((--|\\|SET |SELECT pg_catalog\.set_config).*)?\n", "", dump)


def without_description(variant: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in variant.items() if key != "description"}


def without_prose(node: Any, parent: str = "") -> Any:
    """Part of a spec, less its texts and examples. Under "properties", the keys are fields."""
    if isinstance(node, list):
        return [without_prose(each) for each in node]
    if not isinstance(node, dict):
        return node
    if parent == "examples":
        return {name: {} for name in node}
    kept = [key for key in node if parent == "properties" or key not in PROSE]
    return {key: without_prose(node[key], key) for key in kept}


def as_json(content: dict[str, Any] | list[Any]) -> str:
    """One entry a line."""
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    if isinstance(content, list):
        return "[\n" + ",\n".join(map(encode, content)) + "\n]\n"
    lines = (f"{encode(key)}:{encode(value)}" for key, value in content.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    main()
