"""Names, numbers and sentences made fit for a terminal."""
