"""Campaigns and other typed files, in and out of TOML."""
