"""Compares two OpenAPI specs by meaning, and lists what a client of the older one would miss."""

from tests.release import schemas

METHODS = {"get", "put", "post", "delete", "patch", "head", "options"}


def operations(spec):
    """Each operation by method and path, with what it inherits from its path and the spec."""
    found = {}
    for path, item in spec["paths"].items():
        for method in sorted(METHODS & item.keys()):
            parameters = item.get("parameters", []) + item[method].get("parameters", [])
            whole = {"security": spec.get("security"), **item[method], "parameters": parameters}
            found[f"{method.upper()} {path}"] = _inlined(whole, spec)
    return found


def losses(old_spec, new_spec):
    return list(_each("", operations(old_spec), operations(new_spec), _operation))


def _inlined(node, spec):
    """`node` with each `$ref` replaced by what it points to."""
    if isinstance(node, list):
        return [_inlined(each, spec) for each in node]
    if not isinstance(node, dict):
        return node
    own = {key: _inlined(value, spec) for key, value in node.items() if key != "$ref"}
    if "$ref" not in node:
        return own
    _, _, section, name = node["$ref"].split("/")
    return _inlined(spec["components"][section][name], spec) | own


def _each(where, old, new, compare):
    for key in old:
        here = f"{where} {key}".strip()
        if key not in new:
            yield f"{here}: gone"
        elif old[key] != new[key]:
            yield from compare(here, old[key], new[key])


def _operation(where, old, new):
    if old["operationId"] != new.get("operationId"):
        yield f"{where}: operationId changed"
    if any(way not in (new["security"] or [{}]) for way in old["security"] or [{}]):
        yield f"{where}: a way to be let in is gone"
    yield from _parameters(where, _by_name(old["parameters"]), _by_name(new["parameters"]))
    yield from _body(f"{where} body", old.get("requestBody", {}), new.get("requestBody", {}))
    yield from _each(where, old["responses"], new["responses"], _response)


def _by_name(parameters):
    return {f"{each['in']} {each['name']}": each for each in parameters}


def _parameters(where, old, new):
    yield from _each(where, old, new, _sent)
    for name, parameter in new.items():
        if parameter.get("required") and not old.get(name, {}).get("required"):
            yield f"{where} {name}: now required"


def _body(where, old, new):
    if new.get("required") and not old.get("required"):
        yield f"{where}: now required"
    yield from _each(where, old.get("content", {}), new.get("content", {}), _sent)


def _sent(where, old, new):
    return schemas.request_losses(where, old["schema"], new["schema"])


def _response(where, old, new):
    yield from _each(f"{where} header", old.get("headers", {}), new.get("headers", {}), _received)
    yield from _each(where, old.get("content", {}), new.get("content", {}), _received)


def _received(where, old, new):
    yield from schemas.reply_losses(where, old["schema"], new["schema"])
    # An error's codes are the names of its examples.
    if where.endswith("problem+json"):
        gone = set(old.get("examples", ())) - set(new.get("examples", ()))
        yield from (f"{where} code {code}: gone" for code in sorted(gone))
