"""The guide of a first campaign. Nothing of it is imported for a campaign that has no lessons."""
