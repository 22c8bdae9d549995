"""What ending the turn would do, and when each project will finish."""
