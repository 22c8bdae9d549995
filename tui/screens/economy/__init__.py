"""The Economy page: sliders, and what they do to the whole empire."""
