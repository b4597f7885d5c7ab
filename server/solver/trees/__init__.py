"""Strategies that were searched for in advance, and are stored in `json/`."""
