"""The game: no terminal, clock or save files."""
