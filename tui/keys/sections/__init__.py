"""The sections of the table of keys, by where they work."""
