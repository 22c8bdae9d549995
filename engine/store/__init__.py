"""The Store: one stock and one price list, shared by every empire."""
