"""Figures with their parts, which say why each number on the screen is what it is."""
