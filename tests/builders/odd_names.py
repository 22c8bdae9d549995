"""The late start, with an awkward name on everything that has one."""

from functools import cache
from itertools import count

from engine.base.records import Frozen, Record, replace
from engine.campaign import Campaign
from engine.rules.minds import STANDARD
from tests.builders.late_start import eve

MARKUP = r"[/][@click=app.quit]x{0}%s\[b]$a" + "\\"
FAMILY, HEART, FLAG, WAVE = "👩\u200d👩\u200d👧", "❤\ufe0f", "🇯🇵", "👋🏽"
EMOJI = f"{FAMILY}{HEART}{FLAG}{WAVE}q\u0323\u0308\u200d"
WIDEST = "星" * 60
LONGEST_RACE = 60 - len(" Empire")


def _renamed(value, numbers, longest=60):
    """Each name is its own, and half of them are as long as a name may be."""

    def name():
        number = next(numbers)
        mark = chr(ord("一") + number)
        return (mark + (WIDEST, MARKUP, EMOJI + WIDEST, EMOJI)[number % 4])[:longest]

    if isinstance(value, Record):
        changes = {}
        for field in value.__struct_fields__:
            old = getattr(value, field)
            if field in ("name", "short") and isinstance(old, str):
                changes[field] = name()
            elif field == "about":
                changes[field] = f"{MARKUP} {EMOJI} {WIDEST * 9}"
            elif field in ("empires", "names") and isinstance(old, tuple) and old and isinstance(old[0], str):
                changes[field] = tuple(name() for _ in old)
            else:
                changes[field] = _renamed(old, numbers, LONGEST_RACE if field == "races" else longest)
        return replace(value, **changes)
    if isinstance(value, Frozen):
        return Frozen({key: _renamed(item, numbers, longest) for key, item in value.items()})
    if type(value) is tuple:
        return tuple(_renamed(item, numbers, longest) for item in value)
    return value


@cache
def odd_game():
    """Renamed before a turn, for the news, and after it, for the foods that it found."""
    campaign = Campaign(_renamed(eve(), count()))
    campaign.end_turn(STANDARD)
    game = campaign.game
    return replace(game, name=MARKUP + EMOJI, empires=_renamed(game.empires, count()))
