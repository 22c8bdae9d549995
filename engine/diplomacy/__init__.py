"""Contact, Tension and treaties."""
