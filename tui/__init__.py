"""All that meets the terminal."""
