"""Finds the Python names that code takes from `server`, and compares their parameters."""

import ast
import enum
import importlib
import inspect
from inspect import Parameter

POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
STARS = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}


def used_in(source):
    """The dotted names that `source` imports, and the public callables it reaches in modules."""
    nodes = list(ast.walk(ast.parse(source)))
    imported = [pair for node in nodes for pair in _imports(node)]
    modules = {local: name for local, name in imported if inspect.ismodule(load(name))}
    reached = {
        f"{modules[owner]}.{attribute}"
        for owner, attribute in filter(None, map(_attribute, nodes))
        if owner in modules and _is_public_callable(load(modules[owner]), attribute)
    }
    return {name for _, name in imported} | reached


def load(name):
    """What `from a.b import c` gives, for "a.b.c"."""
    parent, _, last = name.rpartition(".")
    if parent and hasattr(module := importlib.import_module(parent), last):
        return getattr(module, last)
    return importlib.import_module(name)


def parameters_of(thing):
    """How a function or a class is called. None for anything else."""
    if not _is_function_or_class(thing) or isinstance(thing, enum.EnumType):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # It is built as one of Python's own types is.
        return None
    named = [each for each in parameters if each.kind not in STARS]
    return {
        "positional": [each.name for each in named if each.kind in POSITIONAL],
        "keywords": [each.name for each in named if each.kind != Parameter.POSITIONAL_ONLY],
        "required": [each.name for each in named if each.default is Parameter.empty],
        "stars": [STARS[each.kind] for each in parameters if each.kind in STARS],
    }


def still_accepts(old, new):
    """Whether every call that fitted the `old` parameters fits the `new` ones."""
    return (
        new is not None
        and new["positional"][: len(old["positional"])] == old["positional"]
        and set(old["keywords"]) <= set(new["keywords"])
        and set(old["stars"]) <= set(new["stars"])
        and set(new["required"]) <= set(old["required"])
    )


def _imports(node):
    """Pairs of a local name, and the dotted name in `server` that it stands for."""
    pairs = []
    if isinstance(node, ast.ImportFrom) and not node.level:
        pairs = [(each.asname or each.name, f"{node.module}.{each.name}") for each in node.names]
    elif isinstance(node, ast.Import):
        pairs = [(each.asname or each.name, each.name) for each in node.names]
    return [(local, name) for local, name in pairs if name.split(".")[0] == "server"]


def _attribute(node):
    """The owner and the attribute in `owner.attribute`, or in `setattr(owner, "attribute", …)`."""
    match node:
        case ast.Attribute(value=owner, attr=attribute):
            return ast.unparse(owner), attribute
        case ast.Call(args=[ast.Name(id=owner), ast.Constant(value=str(attribute)), *_]):
            return owner, attribute
    return None


def _is_public_callable(module, attribute):
    return not attribute.startswith("_") and _is_function_or_class(getattr(module, attribute, None))


def _is_function_or_class(thing):
    return inspect.isclass(thing) or inspect.isfunction(inspect.unwrap(thing))
