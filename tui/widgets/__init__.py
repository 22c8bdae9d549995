"""The drawing kit: a canvas of cells, and the panels that show one."""
