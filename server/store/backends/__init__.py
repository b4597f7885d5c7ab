"""Code that is specific to SQLite or PostgreSQL, and that lets queries treat both alike."""
