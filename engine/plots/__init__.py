"""Working the land: plot allowances, field work and auctions."""
