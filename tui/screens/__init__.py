"""The title screen, a campaign's screen and its pages, and the dialogs that depend on them."""
