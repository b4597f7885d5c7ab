"""Running the application on gunicorn: its master, its workers and their socket."""
