"""The `codebreaker` command, but a browser may keep the page's files without asking again.

Fetching the page's hundred modules would otherwise be the larger part of most tests. The tests in
`hosting` that start a server of their own meet the headers as they are shipped.
"""

import shlex
import sys

from flask import Flask

from server.cli.main import main


def command_in(folder):
    script = folder / "codebreaker"
    script.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, "-P", __file__])} "$@"\n')
    script.chmod(0o755)
    return script


if __name__ == "__main__":
    Flask.default_config = {**Flask.default_config, "SEND_FILE_MAX_AGE_DEFAULT": 86_400}
    sys.exit(main())
