"""The kinds of work that a project can be, and the queues as a player sees them."""
