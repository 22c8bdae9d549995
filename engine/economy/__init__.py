"""The nine steps: `gather` makes arrays, `nine_steps` runs them, and `commit` applies the result."""
