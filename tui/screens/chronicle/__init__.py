"""The Chronicle tab, and the replay."""
