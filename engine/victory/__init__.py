"""The ways to win, the verdict, the score and the history of each empire."""
