"""How each member of the Council leans, and how a vote would go."""
