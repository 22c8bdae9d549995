"""The illustrated cards that mark a campaign's great moments."""
