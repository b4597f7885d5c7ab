"""`codebreaker openapi`."""

import json

import click
import yaml


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Text of several lines stays readable, and so do changes to it."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


@click.command()
def openapi() -> None:
    """Print the OpenAPI spec as YAML."""
    from server.app import openapi_spec  # Late, so that other commands start without the solver.

    spec = json.loads(json.dumps(openapi_spec()))
    spec = {"openapi": spec["openapi"], "info": spec["info"]} | spec
    text = yaml.dump(spec, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    click.echo(text.encode(), nl=False)
