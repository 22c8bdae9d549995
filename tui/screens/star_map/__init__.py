"""The map of the stars, and the signs for systems and fleets that several pages share."""
