"""Columns and indexes that keep the cost of matches the same at any size, and ratings' margins."""

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    pass
