"""Forces outside battle: moving, exploring, settling, sight, supply, patrols and repairs."""
