"""What needs the player: the decisions that await an answer, and the concerns, ranked."""
