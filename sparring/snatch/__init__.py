"""Wars of one turn: takes unguarded colonies, and signs a peace before the victim can answer."""
