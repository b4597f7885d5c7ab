"""Keeps Schemathesis to the spec where it reuses a value from a reply."""

import schemathesis


@schemathesis.hook
def before_call(_context, case, _options):
    """A batch echoes an empty `game_id`. Put in a path, it would name another route."""
    parts = case.path_parameters or {}
    parts.update({name: "none" for name, value in parts.items() if value == ""})
