"""The recipe that floods the lanes with hulls of one credit, which need no shipyard."""
