"""The SQL of play: a module for each resource."""
