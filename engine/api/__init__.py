"""The game as a script plays it. `engine/__init__.py` exports the promised names."""
