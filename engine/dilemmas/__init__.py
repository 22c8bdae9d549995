"""Dilemmas: when they arise, what their answers cost, and what comes of them."""
