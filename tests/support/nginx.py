"""nginx with the project's own configuration, on loopback."""

import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.clients import HttpClient
from tests.support.servers import ROOT, eventually, free_port, is_listening


@contextmanager
def listening(port, *command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None
            yield process
        finally:
            process.terminate()


def line_for(node):
    """The line of deploy/nodes.conf, with an address in place of Docker's name."""
    [options] = re.findall(r"api:8000 resolve(.*)", (ROOT / "deploy/nodes.conf").read_text())
    return f"server 127.0.0.1:{node.address[1]}{options}"


@contextmanager
def proxy_for(nodes, site=""):
    port = free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Started by root, nginx works as another user.
        folder.chmod(0o755)
        config = shutil.copy(ROOT / "deploy/nginx.conf", folder)
        (folder / "listen.conf").write_text(f"listen 127.0.0.1:{port}; {site}")
        (folder / "nodes.conf").write_text("".join(map(line_for, nodes)))
        with listening(port, "nginx", "-p", name, "-c", config, "-e", "stderr"):
            yield HttpClient(f"http://127.0.0.1:{port}")
