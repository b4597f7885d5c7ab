"""Counting the codes that fit the clues exactly, without listing them."""
