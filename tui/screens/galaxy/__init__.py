"""The Galaxy screen: the lane map, and orders for fleets."""
