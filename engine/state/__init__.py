"""What a campaign consists of: frozen records, with no rules of play."""
