"""Rivals and governors: a view in, orders out. Effort is bounded by counts, never by the clock."""
