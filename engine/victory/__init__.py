"""The score, the history of each empire, and who has won."""
