"""Scripts that try to win with one idea, through the public API alone. `farlanes simulate` plays them."""
