"""Designs, Tech Levels and studies."""
