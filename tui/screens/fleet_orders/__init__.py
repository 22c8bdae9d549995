"""Giving orders to a fleet, which the Galaxy and Fleets pages both do."""
