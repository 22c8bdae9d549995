"""The campaign's story in words, and its map, for the screens and the command line alike."""
