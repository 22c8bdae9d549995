"""The entries for the Council's resolutions."""

from collections.abc import Iterator

from engine.voting.interests import REASONS
from tui.encyclopedia.entry import Entry, Section
from tui.encyclopedia.formatting import Formatter, body, facts
from tui.news.council import resolution_text


def resolutions(formatter: Formatter) -> Iterator[Entry]:
    rules = formatter.rules
    for key, resolution in rules.resolutions.items() if rules.council.allowed else ():
        stakes = (
            (REASONS[interest], f"{points:+} points") for interest, points in resolution.interests.items()
        )
        words = f"{resolution_text(rules, resolution)} {resolution.about}".strip() or "It changes nothing."
        text = body(words, facts(*stakes))
        yield Entry(
            f"resolutions.{key}", Section.DIPLOMACY, resolution.name, "Resolution", text, ("council",)
        )
