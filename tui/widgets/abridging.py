"""Text made to fit a row by leaving out whole sentences, items or words."""

from collections.abc import Sequence

from tui.widgets.spans import Line, Span, width_of, with_names_fitted, wrap


def whole_sentences(text: str, room: int) -> str:
    """Returns as many whole sentences as fit, which may be none."""
    while width_of(text) > room and ". " in text:
        text = text.rpartition(". ")[0] + "."
    return text if width_of(text) <= room else ""


def abridged(text: str, room: int) -> str:
    """Returns as many whole sentences as fit, or else whole words. Long names give way first."""
    if (kept := whole_sentences(text, room)) or not text:
        return kept
    first = text.partition(". ")[0] + "." * (". " in text)
    if width_of(text := with_names_fitted(first, room)[0].text) <= room:
        return text
    return "".join(span.text for span in wrap(text, max(1, room - 1))[0]).rstrip(" ,:;") + "…"


def keeping_number(name: str, room: int) -> str:
    """Cuts a long name before the number that ends it, which may be all that tells it from another."""
    words, _, number = name.rpartition(" ")
    if width_of(name) <= room or not (words and number.isdecimal()):
        return name
    return f"{abridged(words, room - len(number) - 1)} {number}"


def abridged_to_rows(lead: Sequence[Span], text: str, width: int, rows: int) -> Line:
    """Returns the lead, and as many of the text's sentences as fit after it in a paragraph of that size."""
    while text and len(wrap([*lead, text], width)) > rows:
        text = text.rpartition(". ")[0] + "." * (". " in text)
    return [*lead, text]


def listed(items: Sequence[str], room: int) -> str:
    """Returns as many items as fit, and a count of the rest."""
    if width_of(text := ", ".join(items)) <= room:
        return text
    briefly = f"{items[0]} +{len(items) - 1}"
    text = briefly if len(items) > 1 and width_of(briefly) <= room else abridged(text, room)
    for shown in range(1, len(items)):
        if width_of(longer := f"{', '.join(items[:shown])} and {len(items) - shown} more") > room:
            break
        text = longer
    return text
