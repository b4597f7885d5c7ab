"""The `codebreaker openapi` command, which prints the API's spec."""

import json
from typing import Any

import click


@click.command()
def openapi() -> None:
    """Print the OpenAPI spec as YAML."""
    # Imported here, so that other commands start without loading the solver.
    from server.app import openapi_spec

    spec = json.loads(json.dumps(openapi_spec()))
    spec = {"openapi": spec["openapi"], "info": spec["info"]} | spec
    click.echo(_as_yaml(spec).encode(), nl=False)


def _as_yaml(spec: dict[str, Any]) -> str:
    # Imported here, so that other commands start without loading PyYAML.
    import yaml

    class Dumper(yaml.SafeDumper):
        def represent_str(self, data: str) -> yaml.ScalarNode:
            """Write multi-line strings as YAML blocks, which are easier to read and diff."""
            style = "|" if "\n" in data else None
            return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    Dumper.add_representer(str, Dumper.represent_str)
    return yaml.dump(spec, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=100)
