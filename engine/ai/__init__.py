"""Rivals and governors, which read a view and give orders. Counts bound their effort, never the clock."""
