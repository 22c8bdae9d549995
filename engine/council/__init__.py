"""The Council: its agenda, its meetings and the laws that it passes."""
