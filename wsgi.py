"""The application, where `flask run`, `flask routes` and `gunicorn wsgi:app` look for it."""

from server.app import create_app

app = create_app()
