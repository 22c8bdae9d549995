"""The System screen: a star, its planets and its colony."""
