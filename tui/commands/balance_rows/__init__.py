"""The rows of the balance table."""
