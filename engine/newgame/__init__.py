"""Making a campaign: its settings, galaxy, balanced start, homes and natives."""
