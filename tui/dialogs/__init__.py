"""Modal dialogs, drawn with the kit."""
