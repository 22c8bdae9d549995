"""Units and squads: counting them, and what they guard."""
