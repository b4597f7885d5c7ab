"""Compares two JSON schemas that have no `$ref`: a request's may widen, and a reply's may grow."""

import math

TYPES = {
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    type(None): "null",
    list: "array",
    dict: "object",
}
# The keywords that limit each type. In a list of types, a keyword leaves the others alone.
NUMERIC = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
LIMITS = {
    "integer": NUMERIC,
    "number": NUMERIC,
    "string": {"minLength", "maxLength", "pattern", "format"},
    "array": {"minItems", "maxItems", "uniqueItems"},
    "object": {"minProperties", "maxProperties"},
}
# A size that had no limit may get one, from here up. A code has 10 pegs at most.
ROOMY = {"maxLength": 64, "maxItems": 20}


def request_losses(where, old, new):
    """What the `old` schema accepted and the `new` one refuses."""
    if new in ({}, True):
        return
    for was in _forms(old):
        fits = [now for now in _forms(new) if _is_within(was, now) and _allows(now, was)]
        found = (list(_narrowed(where, was, now)) for now in fits)
        refused = f"{where}: refuses {was.get('const') or was['type']}"
        yield from min(found, key=len, default=[refused])


def reply_losses(where, old, new):
    """What a reader could count on under the `old` schema, and cannot under the `new` one."""
    if old in ({}, True):
        return
    for now in _forms(new):
        found = (list(_thinned(where, was, now)) for was in _forms(old) if _is_within(now, was))
        yield from min(found, key=len, default=[f"{where}: may now be {now['type']}"])
    for was in _forms(old):
        if was["type"] != "null" and not any(_is_within(now, was) for now in _forms(new)):
            yield f"{where}: is never {was['type']}"


def _forms(schema):
    """The alternatives that a schema allows, each of one type and with at most one value."""
    own = {key: value for key, value in schema.items() if key != "allOf"}
    for part in (*schema.get("allOf", ()), schema.get("not", {}).get("not", {})):
        own = part | own
    if branches := own.pop("oneOf", None) or own.pop("anyOf", None):
        return [form for branch in branches for form in _forms(own | branch)]
    types = own.get("type", list(TYPES.values()))
    types = [types] if isinstance(types, str) else types
    if values := [own["const"]] if "const" in own else own.get("enum"):
        typed = [own | {"type": TYPES[type(value)], "const": value} for value in values]
        return [form for form in typed if any(_is_within(form, {"type": it}) for it in types)]
    return [own | {"type": type_} for type_ in types]


def _is_within(inner, outer):
    return inner["type"] == outer["type"] or (inner["type"], outer["type"]) == ("integer", "number")


def _allows(now, was):
    return now["type"] == "null" or "const" not in now or now["const"] == was.get("const")


def _narrowed(where, was, now):
    for keyword in sorted(LIMITS.get(was["type"], set()) & now.keys()):
        if _is_tighter(keyword, was.get(keyword), now[keyword]):
            yield f"{where}: {keyword} is now {now[keyword]}"
    if was["type"] == "array":
        yield from request_losses(f"{where}[]", was.get("items", {}), now.get("items", {}))
    if was["type"] == "object":
        yield from _fields(where, was, now, request_losses)
        yield from (f"{where}.{name}: now required" for name in _required_only_in(now, was))


def _is_tighter(keyword, old, new):
    if keyword.startswith("max"):
        return new < (ROOMY.get(keyword, math.inf) if old is None else old)
    if keyword.startswith("min"):
        return new > ((-math.inf if keyword == "minimum" else 0) if old is None else old)
    return new != old


def _thinned(where, was, now):
    if was["type"] != "null" and "format" in was and was["format"] != now.get("format"):
        yield f"{where}: is no longer {was['format']}"
    if was["type"] == "array":
        yield from reply_losses(f"{where}[]", was.get("items", {}), now.get("items", {}))
    if was["type"] == "object":
        yield from _fields(where, was, now, reply_losses)
        yield from (f"{where}.{name}: now optional" for name in _required_only_in(was, now))
        yield from reply_losses(f"{where}.*", _other_fields(was), _other_fields(now))


def _fields(where, was, now, compare):
    kept = now.get("properties", {})
    for name, field in was.get("properties", {}).items():
        here = f"{where}.{name}"
        yield from compare(here, field, kept[name]) if name in kept else [f"{here}: gone"]


def _required_only_in(one, other):
    return sorted(set(one.get("required", ())) - set(other.get("required", ())))


def _other_fields(form):
    schema = form.get("additionalProperties")
    return schema if isinstance(schema, dict) else {}
