"""The HTTP API: Flask blueprints, their marshmallow schemas, and the hooks that they share."""
