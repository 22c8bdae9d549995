"""The keys that lead to each screen, from the one before."""

from tui.screens.pages import PAGES

EVERY_PAGE = {title: key for key, title in PAGES.items()}
DIALOGS = {
    "Assay overlay": "5 O",
    "Designer": "6 left d",
    "Explanation": "escape 4 x",
    "Attention": "escape A",
    "Governors": "escape @",
    "Search": "escape /",
    "Help": "escape ?",
    "Encyclopedia": "escape E",
}
FRONT = {
    "Title": "",
    "New campaign": "n",
    "Scenarios": "escape s",
    "Settings": "escape ,",
    "Load": "escape o",
}
