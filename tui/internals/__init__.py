"""All that reaches into Textual's private parts. Check it when Textual's minor version changes."""
