"""What befalls planets: the deck of cards, and weather."""
