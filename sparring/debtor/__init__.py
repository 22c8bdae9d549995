"""Surprise attacks on many colonies at once, with each peace paid for by a tribute that the next one ends."""
