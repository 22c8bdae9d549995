"""The Projects page: the queues, and how far this turn takes them."""
