"""What leaders say of a turn's news, and when the player calls on them."""

from dataclasses import replace

from engine.diplomacy.memory import grievance
from engine.diplomacy.treaty_chances import relation_with
from engine.rules.leaders import Occasion
from engine.view.own import View
from tui.news import Story, stories
from tui.voice.causes import deed_phrase
from tui.voice.facts import quote_on, war_length
from tui.voice.speech import line_for
from tui.widgets.quote_text import Quote


def quotes_of(view: View, turn: int | None = None) -> dict[int, Quote]:
    """Returns the quotes on the view's news, by place in the news. `turn` is that of an earlier turn's.

    A leader speaks once on each kind of occasion, however many items give it the cue.
    """
    quotes, heard = {}, set()
    for place, event in enumerate(view.empire.news):
        # What this turn's orders have brought comes after the news of the turn that ended.
        when = view.turn - (place < view.chronicle.noted) if turn is None else turn
        if (quote := quote_on(view, event, when)) and (
            said := (when, quote.leader.seat, quote.occasion)
        ) not in heard:
            heard.add(said)
            quotes[place] = quote
    return quotes


def voiced_stories(view: View, turn: int | None = None) -> list[Story]:
    """Returns the turn's stories, each with what a leader says of it."""
    quotes = {id(view.empire.news[place]): quote for place, quote in quotes_of(view, turn).items()}
    return [replace(s, quote=quotes[id(s.event)]) if id(s.event) in quotes else s for s in stories(view)]


def current_line(view: View, seat: int) -> str:
    """Returns what a known empire's leader says now: its latest line in the news, or else its mood."""
    if said := [quote.line for quote in quotes_of(view).values() if quote.leader.seat == seat]:
        return said[-1]
    leader, relation = view.foreign_view.leader(seat), relation_with(view, seat)
    if relation.war:
        occasion, facts = Occasion.WARTIME, {"turns": war_length(view, seat, view.turn)}
    elif grudge := grievance(relation, seat, view.turn):
        occasion, facts = Occasion.COMPLAINT, {"cause": deed_phrase(view, grudge)}
    else:
        occasion, facts = Occasion.AUDIENCE, {"census": str(view.foreign_view.standings[seat].census)}
    return line_for(view, leader, occasion, facts, view.turn)
