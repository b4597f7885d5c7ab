"""A Model Context Protocol server, through which an agent plays on the public API."""
