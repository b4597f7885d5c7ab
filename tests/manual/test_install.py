"""Installed into a new environment, away from the checkout. These fetch the pinned requirements."""

import asyncio
import shutil
import subprocess
import sys

import pytest
from mcp import Client, StdioServerParameters

from tests.support.marks import needs
from tests.support.servers import ROOT, Server

SOURCE = ["pyproject.toml", "README.md", ".gitignore", "server", "migrations"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel_from(source):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    return next(source.glob("dist/*.whl")).as_uri()


def git_url_of(source):
    identity = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy the source"]):
        run("git", *arguments, cwd=source)
    return f"git+file://localhost{source}"  # After a name, older pips refuse a URL with no host.


def pip(programs, *arguments):
    run(sys.executable, "-m", "pip", "--python", programs / "python", *arguments, cwd=programs)


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", ".", cwd=folder)
    return folder


@pytest.fixture
def programs(venv):
    """Dependencies stay from one test to the next. The package and its extra do not."""
    if (venv / "bin/codebreaker").exists():
        pip(venv / "bin", "uninstall", "--yes", "codebreaker-server", "mcp")
    assert not list(venv.glob("lib/*/site-packages/server/**/*.py"))
    return venv / "bin"


async def first_game(command, url):
    async with Client(
        StdioServerParameters(command=str(command), args=["mcp", "--url", url])
    ) as agent:
        return (await agent.call_tool("new_game")).structured_content


@pytest.mark.long
@pytest.mark.parametrize("package", [wheel_from, pytest.param(git_url_of, marks=needs("git"))])
def test_an_installed_server_plays_and_with_its_extra_serves_agents(tmp_path, programs, package):
    source = tmp_path / "source"
    source.mkdir()
    for name in SOURCE:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    pins = ROOT / "requirements/runtime.txt"
    location = package(source)
    pip(programs, "install", "--no-compile", "--constraint", pins, location)
    bare = subprocess.run(
        [programs / "codebreaker", "mcp"], input="", capture_output=True, text=True, timeout=60
    )
    assert (bare.returncode, "pip install '.[mcp]'" in bare.stderr) == (1, True)
    with_extra = f"codebreaker-server[mcp] @ {location}"
    pip(programs, "install", "--no-compile", "--constraint", pins.with_name("dev.txt"), with_extra)
    shutil.rmtree(source)
    with Server(None, workers=1, command=programs / "codebreaker") as server:
        assert server.play(server.new_game(secret="1234"), "1122", "1234")["status"] == "won"
        assert server.new_trial(exhaustive=True)["par"] == 5625
        assert [server.get(path).status for path in ("/", "/docs", "/openapi.json", "/readyz")] == [
            200
        ] * 4
        assert server.game(asyncio.run(first_game(programs / "codebreaker", server.url))["game_id"])
