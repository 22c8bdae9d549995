"""The Fleets page: the player's fleets, known forces and designs."""
