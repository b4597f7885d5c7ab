"""Database code for the admin's commands: backup, copy, prune and statistics."""
