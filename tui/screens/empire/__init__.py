"""The Empire page: the whole empire at a glance, and the tabs of its reports."""
