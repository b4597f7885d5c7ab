"""The marshmallow schemas that validate requests and serialize responses."""
