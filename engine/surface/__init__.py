"""Planet surfaces: the grid, its terrain, yields and deposits."""
