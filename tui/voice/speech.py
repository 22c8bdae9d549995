"""Picks a leader's line, and fills in its facts."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import tomli

from engine.base.dice import Dice
from engine.chronicle.speeches import times_said
from engine.rules.leaders import SLOT, Occasion, Voice
from engine.state.chronicle import Speech
from engine.state.leaders import Leader
from engine.view.names import known_leader, name_of
from engine.view.own import View
from tui.look.inks import Ink
from tui.widgets.quote_text import Quote

Facts = Mapping[str, str]


def quote_for(view: View, speech: Speech, facts: Facts) -> Quote | None:
    """Returns what the leader says, or None if it has spoken of the same thing too lately."""
    leader, times = known_leader(view, speech.seat), times_said(view, speech)
    if leader is None or times is None:
        return None
    line = line_for(view, leader, speech.occasion, facts, times)
    return Quote(leader, hue_of(view, leader), speech.occasion, line)


def line_for(view: View, leader: Leader, occasion: Occasion, facts: Facts, times: int = 0) -> str:
    """Returns the line for a leader who has spoken so many `times` on this occasion before.

    Each leader deals its lines from its own shuffled deck, so none comes twice until all have come once.
    """
    deck = Dice(leader.face).rolls("lines", occasion).shuffled(lines_of(leader, occasion))
    line = deck[times % len(deck)]
    known = {
        "us": empire_title(view, leader.seat),
        "you": empire_title(view, view.empire.seat),
        "aim": leader.ambition.aim,
        **facts,
    }

    def filled(slot: re.Match[str]) -> str:
        fact, before = known[slot[1]], line[: slot.start()]
        opens_sentence = not before or before.endswith((". ", "? ", "! "))
        return fact[:1].upper() + fact[1:] if opens_sentence else fact

    return SLOT.sub(filled, line)


def lines_of(leader: Leader, occasion: Occasion) -> tuple[str, ...]:
    return leader.personality.lines.get(occasion) or voice_lines(leader.personality.voice)[occasion]


@cache
def voice_lines(voice: Voice) -> dict[Occasion, tuple[str, ...]]:
    text = files("tui.voice").joinpath("lines", f"{voice}.toml").read_text(encoding="utf-8")
    return {Occasion(occasion): tuple(lines) for occasion, lines in tomli.loads(text).items()}


def hue_of(view: View, leader: Leader) -> Ink:
    return Ink(view.rules.races[leader.race].hue)


def empire_title(view: View, seat: int) -> str:
    """Puts "the" before a name that the rules gave. One from a scenario may not bear it."""
    name = name_of(view, seat)
    is_usual = any(name in (race.empire, *race.empires) for race in view.rules.races.values())
    return f"the {name}" if is_usual else name
