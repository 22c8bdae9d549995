"""Text made to fit a row by leaving out whole sentences, items or words."""

from collections.abc import Sequence

from tui.widgets.spans import width_of, wrap


def abridged(text: str, room: int) -> str:
    """Returns as many whole sentences as fit, or else whole words."""
    while width_of(text) > room and ". " in text:
        text = text.rpartition(". ")[0] + "."
    if width_of(text) <= room:
        return text
    return "".join(span.text for span in wrap(text, room - 1)[0]).rstrip(" ,:;") + "…"


def listed(items: Sequence[str], room: int) -> str:
    """Returns as many items as fit, and a count of the rest."""
    if width_of(text := ", ".join(items)) <= room:
        return text
    text = abridged(text, room)
    for shown in range(1, len(items)):
        if width_of(longer := f"{', '.join(items[:shown])} and {len(items) - shown} more") > room:
            break
        text = longer
    return text
