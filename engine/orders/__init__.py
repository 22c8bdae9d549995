"""What a player can do. Each order is data, checked and then applied."""
