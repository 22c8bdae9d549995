"""The title screen, and the pages of a campaign."""
