"""The encyclopedia, written from the rules in force. Nothing of it is imported until it is opened."""

from typing import Any

from textual.app import App

from engine.rules.loading import default_rules
from engine.rules.model import Rules
from tui.widgets.spans import Span


def rules_in_force(app: App[Any]) -> Rules:
    """Returns the rules as the open campaign's player knows them, or the defaults if none is open."""
    sessions = (screen.session for screen in app.screen_stack if hasattr(screen, "session"))
    return next((session.campaign.view.rules for session in sessions), None) or default_rules()


def open_encyclopedia(app: App[Any], topic: str | None = None) -> None:
    """Opens the encyclopedia. `topic` is an entry's key, such as "morale" or "buildings.shipyard"."""
    from tui.encyclopedia.book import book_of
    from tui.encyclopedia.screen import Encyclopedia

    if not isinstance(app.screen, Encyclopedia):
        app.push_screen(Encyclopedia(book_of(rules_in_force(app)), topic))


def topics_for(app: App[Any], typed: str) -> list[tuple[str, str]]:
    """Returns the key and title of each entry that a search finds, the best first."""
    from tui.encyclopedia.book import book_of

    return [(entry.key, entry.title) for entry, _ in book_of(rules_in_force(app)).search(typed)]


def topic_of(app: App[Any], label: str) -> tuple[str, str] | None:
    """Returns the key and title of the entry that a figure's label speaks of."""
    from tui.encyclopedia.book import book_of
    from tui.encyclopedia.figures import index_of

    entry = index_of(book_of(rules_in_force(app))).entry_for(label)
    return (entry.key, entry.title) if entry else None


def excerpt_of(app: App[Any], topic: str, width: int, height: int) -> list[list[Span]]:
    """Returns as many of an entry's opening passages as fit whole."""
    from tui.encyclopedia.article import excerpt
    from tui.encyclopedia.book import book_of

    book = book_of(rules_in_force(app))
    return excerpt(book, book.entries[topic], width, height)
