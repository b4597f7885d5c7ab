"""Keeping each client's address to its share of the server."""
