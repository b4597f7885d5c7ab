"""A client for the application in this process, which holds every reply to the spec."""

import json
import re
from functools import cache

import jsonschema_rs

from server.app import openapi_spec
from tests.support.clients import Client, Reply


@cache
def spec():
    return json.loads(json.dumps(openapi_spec()))


def operations():
    for path, item in spec()["paths"].items():
        for method in sorted(item.keys() - {"parameters"}):
            yield method.upper(), path, item[method]


def v1_operations(**ids):
    for method, path, operation in operations():
        if path.startswith("/v1/"):
            yield method, path.format(number=1, **ids), operation


def query_of(operation):
    return [each for each in operation.get("parameters", []) if each.get("in") == "query"]


def first_example(operation):
    content = operation.get("requestBody", {}).get("content", {}).get("application/json")
    return content and next(iter(content["examples"].values()))["value"]


@cache
def _validator(reference):
    """Stricter than the spec, which leaves room for new fields: a reply may have none today."""
    schemas = spec()["components"]["schemas"]
    closed = {name: schema | {"additionalProperties": False} for name, schema in schemas.items()}
    root = {"$ref": reference, "components": {"schemas": closed}}
    return jsonschema_rs.validator_for(root, validate_formats=True)


def check_against(schema, value):
    if "$ref" in schema:
        _validator(schema["$ref"]).validate(value)
    else:
        jsonschema_rs.validate(schema, value)


@cache
def _patterns(method):
    return [
        (re.compile(re.sub(r"{\w+}", "[^/]+", path)), operation)
        for its_method, path, operation in operations()
        if its_method == method
    ]


def _check(method, path, reply):
    for pattern, operation in _patterns(method):
        if pattern.fullmatch(path):
            documented = operation["responses"][str(reply.status)]
            if reply.status != 204:
                media_type = reply.headers["Content-Type"].removesuffix("; charset=utf-8")
                content = documented["content"][media_type]
                check_against(content["schema"], reply.json if "json" in media_type else reply.text)
                assert reply.status < 400 or reply.json["code"] in content["examples"]


class AppClient(Client):
    def __init__(self, app, address="127.0.0.1"):
        self.app = app
        self.address = address

    def from_address(self, address):
        return AppClient(self.app, address)

    def send(self, method, path, data, headers):
        options = {"data": data, "headers": headers, "environ_base": {"REMOTE_ADDR": self.address}}
        with self.app.test_client().open(path, method=method, **options) as response:
            reply = Reply(response.status_code, response.headers, response.get_data(as_text=True))
        _check(method, path.partition("?")[0], reply)
        return reply
