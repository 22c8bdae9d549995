"""Scripts that try to win with one idea, through the public API alone. `./run spar` plays them."""
