"""Battles, blockades, sieges, raids and conquest."""
