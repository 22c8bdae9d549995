"""Planet surfaces: the grid, its plots and the MULEs that work them."""
