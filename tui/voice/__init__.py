"""What leaders say to the player. `lines/` has the lines of each voice."""
