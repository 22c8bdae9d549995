"""The entries for the personalities and ambitions that the rules list."""

from collections.abc import Iterator

from engine.rules.leaders import NEUTRAL, Character
from tui.encyclopedia.entry import Entry, Section
from tui.encyclopedia.formatting import Formatter, body, facts, spoken


def _leanings(character: Character) -> Iterator[tuple[str, str]]:
    for name in Character.__struct_fields__:
        value, usual = getattr(character, name), getattr(NEUTRAL, name)
        if value == usual:
            continue
        if isinstance(value, bool):
            words = "yes" if value else "no"
        else:
            words = f"{value}% of the usual" if usual == 100 else f"{value}, where {usual} is usual"
        yield spoken(name).capitalize(), words


def leaders(formatter: Formatter) -> Iterator[Entry]:
    for key, kind in formatter.rules.personalities.items():
        text = body(kind.about or "A kind of leader.", facts(*_leanings(kind.character)))
        yield Entry(f"personalities.{key}", Section.RIVALS, kind.name, "Personality", text, ("leaders",))
    for key, aim in formatter.rules.ambitions.items():
        text = body(f"The leader wants {aim.aim}. {aim.about}".strip(), facts(*_leanings(aim.character)))
        yield Entry(f"ambitions.{key}", Section.RIVALS, aim.name, "Ambition", text, ("leaders",))
