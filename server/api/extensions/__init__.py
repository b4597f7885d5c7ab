"""Middleware, request hooks and flask-smorest customizations that apply to every route."""
