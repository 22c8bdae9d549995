"""The Surface page: a planet's plots, and the MULEs that work them."""
