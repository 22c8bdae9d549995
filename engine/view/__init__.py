"""What one empire knows. Orders, planners and screens see the game only through this."""
