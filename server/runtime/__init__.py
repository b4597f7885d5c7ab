"""A worker's own threads: for clients that wait, turns that fall due, and the solver."""
