"""Running the application on gunicorn, with our own master, worker and listening socket."""
