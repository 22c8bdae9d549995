"""The version of the game. One seed and the same orders give the same campaign within one version."""

VERSION = "2.0.0"
