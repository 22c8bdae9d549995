"""One colony: its effects, output, sliders, stocks and upkeep."""
