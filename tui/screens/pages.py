"""The pages of a campaign. Each is imported when first opened, to keep the start quick."""

from importlib import import_module

from tui.keys.table import SECTIONS
from tui.screens.page import Page

# Their titles by the default key that opens each, in the order of the tabs.
PAGES = {action.keys: action.label for action in SECTIONS["game"].actions if action.method == "open"}


def page_class(title: str) -> type[Page]:
    page: type[Page] = getattr(import_module(f"tui.screens.{title.lower()}.page"), f"{title}Page")
    return page
