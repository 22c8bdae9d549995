"""The nine steps: `packing` makes arrays, `nine_steps` runs them, and `commit` applies the result."""
