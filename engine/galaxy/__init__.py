"""The map: making it, and what an empire has charted of it."""
