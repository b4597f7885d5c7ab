"""Judging a guess by how it splits the candidates, one move ahead."""
