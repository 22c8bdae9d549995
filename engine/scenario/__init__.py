"""Scenarios: files that fix any part of a new campaign, and leave the rest to the generators."""
