"""The campaign's memory: its turning points, its earlier news and its replay."""
