"""The Kitchen page: the field guide, away teams, menus and the policy."""
