"""The admin's work on a whole database: backup, copy, prune, statistics."""
