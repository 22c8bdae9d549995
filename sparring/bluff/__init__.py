"""Wars with no battle: threatens many colonies at once, and takes some of them as the price of peace."""
