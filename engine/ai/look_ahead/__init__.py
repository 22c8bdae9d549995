"""A rival that looks ahead: it reads its position, plays whole plans forward, and follows the best."""
