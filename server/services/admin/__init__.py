"""Use cases that only the admin's commands have."""
