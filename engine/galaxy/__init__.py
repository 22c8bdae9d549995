"""The map: its hexes, planets and worth, and what an empire has charted of it."""
