"""The table for deals: what can go on it, how a rival judges it, and how a deal is carried out."""
