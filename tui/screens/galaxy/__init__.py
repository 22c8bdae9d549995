"""The Galaxy page: the map of the stars, its side panel, and sending fleets across it."""
