"""What systems hide: finding it, digging for it, and choosing what to do with it."""
