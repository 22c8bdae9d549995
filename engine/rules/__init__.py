"""The typed rule model, and the default rules as TOML."""
