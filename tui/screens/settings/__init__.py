"""The Settings screen: how the game looks, and its keys."""
