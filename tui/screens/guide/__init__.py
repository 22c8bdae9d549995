"""The guide of a first campaign, and its notes on later systems. It is imported only if one is wanted."""
