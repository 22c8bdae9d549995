"""Programs that developers start through `./run`. Most of them renew a file that a test checks."""
