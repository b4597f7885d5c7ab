"""What SQLite and PostgreSQL each need, and what makes them look alike."""
