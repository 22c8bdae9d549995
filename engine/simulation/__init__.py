"""All-computer games, and what they measure."""
