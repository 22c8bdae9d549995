"""The Fleets screen, and the orders and dialogs that it shares with the Galaxy."""
