"""The HTTP face: a blueprint for each resource, with its schemas."""
