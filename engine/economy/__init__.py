"""The economy, in three parts: `gather` makes arrays, `run` takes the nine steps, `commit` applies them."""
