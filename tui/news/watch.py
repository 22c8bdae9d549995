"""What stands now: forces on the border, wars brewing, treaties and prices."""

from collections.abc import Hashable, Iterator

from engine.base.amounts import UNIT
from engine.diplomacy.treaty_chances import chance, most_gift, relation_with, why_cannot_propose
from engine.economy.standing_orders import can_trade
from engine.rules.minds import Layer
from engine.state.relations import Treaty
from engine.state.victory import Ascendant
from engine.state.wars_and_treaties import MOST_TENSION
from engine.store.price_figures import dearness, price
from engine.units.squads import can_scout, is_warship
from engine.view.own import View
from engine.war.border_threats import Massing, massings
from engine.war.expected_fights import is_hostile
from tui.news.diplomacy import treaty_text
from tui.news.story import WATCH, Story, Tone, system_name, tell
from tui.text.numbers import brief, counted
from tui.text.summaries import owner_name

FAIR_CHANCE = 25


def watch(view: View) -> dict[Hashable, Story]:
    """A matter keeps its key from turn to turn."""
    matters: dict[Hashable, Story] = {
        (Ascendant, event.seats): tell(event, view)
        for event in view.empire.news
        if isinstance(event, Ascendant)
    }
    for massing in massings(view):
        story = _massing(view, massing)
        matters.setdefault((massing.sighting.owner, massing.colony, story.tone), story)
    return matters | dict(_relations(view)) | dict(_dear_wares(view)) | dict(_empty_queues(view))


def massing_text(view: View, massing: Massing, briefly: bool = False) -> str:
    seen, colony = massing.sighting, system_name(view, massing.colony)
    if briefly:
        where = "at" if seen.system == massing.colony else "next to"
        whose = "enemy" if is_hostile(view, seen.owner) else "foreign"
        return f"{counted(massing.ships, f'{whose} warship')} {where} {colony}"
    place = colony if seen.system == massing.colony else f"{system_name(view, seen.system)}, next to {colony}"
    return f"{owner_name(view, seen.owner)} has {counted(massing.ships, 'warship')} at {place}."


def _massing(view: View, massing: Massing) -> Story:
    seen = massing.sighting
    armed = (view.designs[squad.design] for squad in seen.squads if is_warship(view.designs, squad))
    if all(map(can_scout, armed)) and not is_hostile(view, seen.owner):
        # A neighbour's explorers pass colony after colony, and would stop a run at each.
        text = f"{massing_text(view, massing)} All of them are Scouts."
        return Story(Tone.PLAIN, text, "Galaxy", seen.system, subject=WATCH)
    guard = f"They outweigh your guard of {massing.guards}." if massing.guards else "You have no guard there."
    text = f"{massing_text(view, massing)} {guard}"
    return Story(Tone.WARNING, text, "Galaxy", seen.system, subject=WATCH)


def _relations(view: View) -> Iterator[tuple[Hashable, Story]]:
    for envoy in view.envoys:
        relation, name = relation_with(view, envoy.seat), envoy.name
        if not relation.war and relation.tension > view.rules.warnings.brink:
            text = f"The Tension with {name} is {relation.tension}, and {MOST_TENSION} means war."
            if points := most_gift(view, relation):
                text += f" A gift can take off {points}."
            yield name, Story(Tone.WARNING, text, "Diplomacy", what=name, subject=WATCH)
        odds = {
            treaty: chance(view, relation, treaty)
            for treaty in Treaty
            if not why_cannot_propose(view, relation, treaty)
        }
        best = max(odds, key=lambda treaty: odds[treaty].value, default=None)
        if best and odds[best].value >= FAIR_CHANCE:
            text = f"{name} may sign {treaty_text(best)} if you propose it: {odds[best].text}."
            yield (name, best), Story(Tone.PLAIN, text, "Diplomacy", what=name, subject=WATCH)


def _dear_wares(view: View) -> Iterator[tuple[Hashable, Story]]:
    for good in view.rules.wares if can_trade(view.empire) else ():
        held, percent = view.empire.stock.get(good, 0), dearness(view.counter, good)
        if percent >= view.rules.warnings.dear and held >= UNIT:
            name, now = view.rules.resources[good].name, price(view.counter, good).text
            text = f"{name} is dear: {now}, or {percent}% of its opening price. You hold {brief(held)}."
            yield (view.rules.warnings.dear, good), Story(Tone.GOOD, text, "Store", what=good, subject=WATCH)


def _empty_queues(view: View) -> Iterator[tuple[Hashable, Story]]:
    own = (colony for colony in view.empire.colonies if Layer.QUEUES not in colony.governed)
    idle = [colony.system for colony in own if not colony.queue and not any(s.queue for s in colony.sites)]
    if idle and view.turn > 1:
        text = f"Nothing is being built at {', '.join(system_name(view, system) for system in idle)}."
        yield Layer.QUEUES, Story(Tone.PLAIN, text, "Projects", idle[0], subject=WATCH)
