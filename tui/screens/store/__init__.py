"""The Store page: prices, trades and standing orders."""
