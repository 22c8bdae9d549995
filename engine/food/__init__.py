"""Native foods: finding, gathering, cooking and selling them."""
