"""The kinds of project, and the queues as a player sees them."""
