"""All that reaches into Textual's private parts, but for the drivers in `tui.system`.

Check both when Textual's minor version changes.
"""
