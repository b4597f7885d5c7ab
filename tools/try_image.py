"""Builds the Dockerfile with no container engine, starts the image, and plays a game in it.

Run it as root, with Debian's buildah, iproute2, curl and jq, and for --stand-in also debootstrap:

    python -m tools.try_image [--stand-in [--mirror URL]]

The images go in a temporary folder, and the server runs in a network namespace of its own, so
that it can use the image's port without being reachable. Both are removed at the end.
"""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urljoin

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
IMAGE = "localhost/codebreaker"
STAND_IN = "localhost/stand-in"
DEBIAN_RELEASE = "bookworm"
URL = "http://127.0.0.1:8000"
PATIENCE_SECONDS = 120

Command = list[str | Path]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def configured_mirror() -> str:
    """Return the Debian mirror that this machine's apt uses."""
    mirrors = output_of("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
    if not mirrors:
        raise SystemExit("apt knows no Debian mirror. Run apt-get update, or give --mirror.")
    return mirrors.split()[0]


def download_wheels(python_version: str, folder: Path) -> None:
    """Download all that the Dockerfile installs, for a Python that may differ from this one."""
    markers = {
        "python_full_version": python_version,
        "python_version": python_version.rpartition(".")[0],
    }
    pins = map(Requirement, (ROOT / "requirements/runtime.txt").read_text().splitlines())
    # pip would evaluate the markers for the Python that runs it, whatever --python-version says.
    wanted = [
        f"{pin.name}{pin.specifier}"
        for pin in pins
        if pin.marker is None or pin.marker.evaluate(markers)
    ]
    options = ["--quiet", "--only-binary=:all:", f"--python-version={python_version}"]
    run(sys.executable, "-m", "pip", "download", *options, "--dest", folder, "hatchling", *wanted)


def make_stand_in(buildah: Command, mirror: str) -> None:
    """Make a base image from Debian's own Python, in which pip needs no network."""
    container = output_of(*buildah, "from", "scratch")
    root = Path(output_of(*buildah, "mount", container))
    options = ["--variant=minbase", "--include=python3,python3-venv,python-is-python3"]
    # With unshare, an interrupted debootstrap leaves nothing mounted.
    run("unshare", "--mount", "debootstrap", *options, DEBIAN_RELEASE, root, mirror)
    python_version = output_of("chroot", root, "/usr/bin/python", "--version").split()[1]
    download_wheels(python_version, root / "wheels")
    variables = ["PATH=/usr/sbin:/usr/bin", "PIP_NO_INDEX=1", "PIP_FIND_LINKS=/wheels"]
    run(*buildah, "config", *(f"--env={each}" for each in variables), container)
    run(*buildah, "commit", "--quiet", "--rm", container, STAND_IN)


def build(buildah: Command, *, on_stand_in: bool) -> None:
    options = ["--format=docker"]  # The default format, OCI, has no health check.
    if on_stand_in:
        [base] = set(re.findall(r"^FROM (\S+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE))
        options += ["--pull-never", f"--build-context={base}=container-image://{STAND_IN}"]
    run(*buildah, "build", *options, "--tag", IMAGE, ROOT)


@contextmanager
def private_network() -> Iterator[Command]:
    """Yield the prefix that runs a command in a new network namespace, which has only loopback."""
    name = f"codebreaker-image-{os.getpid()}"
    run("ip", "netns", "add", name)
    try:
        run("ip", "-netns", name, "link", "set", "lo", "up")
        yield ["ip", "netns", "exec", name]
    finally:
        for pid in output_of("ip", "netns", "pids", name).split():
            with suppress(ProcessLookupError):
                os.kill(int(pid), signal.SIGKILL)
        run("ip", "netns", "delete", name)


def start(in_container: Command, command: list[str]) -> tuple[subprocess.Popen[bytes], int]:
    """Return buildah's process and the command's own id. buildah turns SIGTERM into SIGKILL."""
    printing_pid = ["sh", "-c", 'echo $$ && exec "$@" >&2', "sh"]
    process = subprocess.Popen(
        [*in_container, *printing_pid, *command], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    )
    if not (process.stdout and (pid := process.stdout.readline())):
        raise SystemExit("buildah could not start the container.")
    return process, int(pid)


def await_health(server: subprocess.Popen[bytes], health_check: Command) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (check := subprocess.run(health_check, capture_output=True, text=True)).returncode:
        if server.poll() is not None or time.monotonic() > deadline:
            raise SystemExit(f"The image's health check never passed:\n{check.stderr}")
        time.sleep(1)


def play_a_game(in_network: Command) -> None:
    game = output_of(*in_network, ROOT / "examples/play.sh", URL)
    print(game)
    if not game.splitlines()[-1].startswith("won in"):
        raise SystemExit("The game was not won.")


def fetch_page(in_network: Command, path: str) -> None:
    """Fetch an HTML page, and each script, style sheet and image that it names."""
    curl = [*in_network, "curl", "--fail", "--silent", "--show-error", "--noproxy", "*"]
    html = output_of(*curl, URL + path)
    files = set(re.findall(r'<(?:script|link|img)\b[^>]*\b(?:src|href)="(?!data:)([^"]+)"', html))
    if not files:
        raise SystemExit(f"The page at {path} names no script or style sheet:\n{html}")
    for file in files:
        run(*curl, "--output", os.devnull, urljoin(URL + path, file))
    print(f"Fetched {path} and the {len(files)} files that it names.")


def try_out(buildah: Command) -> None:
    """Run the image's own command and health check, as its own user, and use the server."""
    config = json.loads(output_of(*buildah, "inspect", "--type=image", IMAGE))["Docker"]["config"]
    container = output_of(*buildah, "from", "--pull-never", IMAGE)
    with private_network() as in_network:
        in_container = [*in_network, *buildah, "run", container, "--"]
        server, pid = start(in_container, config["Cmd"])
        _, *health_check = config["Healthcheck"]["Test"]  # The first word is "CMD".
        await_health(server, [*in_container, *health_check])
        play_a_game(in_network)
        fetch_page(in_network, "/")
        fetch_page(in_network, "/docs/")
        run(*in_container, "test", "-s", "/data/codebreaker.db")
        run(*in_container, "codebreaker", "stats")
        os.kill(pid, signal.SIGTERM)
        if status := server.wait(PATIENCE_SECONDS):
            raise SystemExit(f"After SIGTERM, the server exited with status {status}.")


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--stand-in",
        action="store_true",
        help="build on a base image that debootstrap makes, and pull no image",
    )
    parser.add_argument("--mirror", metavar="URL", help="the Debian mirror (default: apt's own)")
    arguments = parser.parse_args()
    if arguments.mirror and not arguments.stand_in:
        parser.error("--mirror is used only with --stand-in")
    programs = ["buildah", "ip", "curl", "jq", *(["debootstrap"] if arguments.stand_in else [])]
    if missing := [program for program in programs if not shutil.which(program)]:
        parser.error(f"these programs are not on the PATH: {', '.join(missing)}")
    if os.geteuid() != 0:
        parser.error("this must be run as root")
    return arguments


def main() -> None:
    arguments = read_arguments()
    # So that SIGTERM cleans up, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="codebreaker-image-") as folder:
        os.environ.update(BUILDAH_ISOLATION="chroot", TMPDIR=folder)
        storage = ["--storage-driver=vfs", f"--root={folder}/images", f"--runroot={folder}/state"]
        buildah: Command = ["buildah", *storage]
        if arguments.stand_in:
            make_stand_in(buildah, arguments.mirror or configured_mirror())
        build(buildah, on_stand_in=arguments.stand_in)
        try_out(buildah)
    print(f"The image works on {'a stand-in for its' if arguments.stand_in else 'its real'} base.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        raise SystemExit(str(error)) from None
