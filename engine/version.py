"""The version of the game. One seed and the same orders give the same campaign within one version."""

VERSION = "1.0.0"
