"""A match: seats that take turns to set a code and break it."""
