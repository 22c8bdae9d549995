"""Recipes that try to win without a war."""
