"""The pages of a campaign. Each is imported when first opened, to keep the start quick."""

from importlib import import_module

from tui.screens.page import Page

# By the key that opens each, in the order of the tabs.
PAGES = {
    "1": "Galaxy",
    "2": "System",
    "3": "Projects",
    "4": "Economy",
    "5": "Surface",
    "6": "Fleets",
    "7": "Store",
    "8": "Kitchen",
    "9": "Diplomacy",
    "0": "Reports",
}


def page_class(title: str) -> type[Page]:
    page: type[Page] = getattr(import_module(f"tui.screens.{title.lower()}.page"), f"{title}Page")
    return page
