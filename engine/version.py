"""The version of the game. One seed and the same orders give the same campaign within one version."""

VERSION = "0.1.0"
