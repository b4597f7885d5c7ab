"""Describes what an operator types: the commands with their flags, and the settings."""

import dataclasses

import click

from server.cli.main import main
from server.settings import Settings

SETTINGS = {
    "DATABASE_URL": "sqlite:///other.db",
    "CODEBREAKER_DATABASE_URL": "sqlite:///other.db",
    "CODEBREAKER_CORS_ORIGINS": "https://a.example, https://b.example",
    "CODEBREAKER_RATE_LIMIT": "5/second",
    "CODEBREAKER_RATE_LIMIT_STORAGE": "redis://cache.example:6379",
    "CODEBREAKER_TRUSTED_PROXIES": "2",
    "CODEBREAKER_METRICS": "on",
    "SCRIPT_NAME": "/games/",
}


def commands(command=main, name="codebreaker"):
    """What each command takes, and what it requires."""
    takes = [form for parameter in command.params for form in _forms(command, parameter)]
    requires = [_spellings(command, each)[0] for each in command.params if each.required]
    found = {name: {"takes": takes, "requires": requires}}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for child in command.list_commands(context):
            found |= commands(command.get_command(context, child), f"{name} {child}")
    return found


def settings_from(environ):
    fields = dataclasses.asdict(Settings.read(environ))
    return {name: sorted(it) if isinstance(it, frozenset) else it for name, it in fields.items()}


def _spellings(command, parameter):
    if isinstance(parameter, click.Option):
        return parameter.opts + parameter.secondary_opts
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    return [f"argument {arguments.index(parameter) + 1}"]


def _forms(command, parameter):
    for spelling in _spellings(command, parameter):
        if getattr(parameter, "is_flag", False):
            yield spelling
            continue
        yield f"{spelling} VALUE"
        yield from (f"{spelling} {choice}" for choice in getattr(parameter.type, "choices", ()))
        if isinstance(parameter.default, str | int):
            yield f"{spelling} is {parameter.default} by default"
