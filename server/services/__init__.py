"""The application's use cases. Each is a function, which writes in at most one transaction."""
