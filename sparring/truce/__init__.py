"""A recipe that buys truces in place of a fleet, and builds a Beacon behind them."""
