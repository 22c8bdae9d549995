"""Each planet's deck, and what its cards do."""

from collections.abc import Callable
from functools import lru_cache

from engine.base.dice import Dice, Rolls
from engine.base.field_types import COLUMNS, ROWS
from engine.base.records import Frozen, replace
from engine.planet_events.planet_draft import PlanetDraft
from engine.rules.economy import CRYSTITE
from engine.rules.events import Act, Card
from engine.rules.model import Rules
from engine.state.colony import YieldModifier
from engine.state.planet_news import CardDrawn
from engine.store.prices import burn_stock
from engine.surface.grid import NEIGHBOURS, SQUARES, marked
from engine.surface.yields import can_make
from engine.units.patrols import is_patrolled

Squares = tuple[int, ...]


def card_at(rules: Rules, seed: int, place: tuple[int, int], drawn: int) -> str | None:
    """Returns the card that comes after so many have been drawn.

    Each pass through the deck has its own order.
    """
    if not (deck := full_deck(rules)):
        return None
    passes, depth = divmod(drawn, len(deck))
    return _shuffled(deck, seed, place, passes)[depth]


@lru_cache(maxsize=4)
def full_deck(rules: Rules) -> tuple[str, ...]:
    return tuple([key for key, card in rules.cards.items() for _ in range(card.copies)])


@lru_cache(maxsize=1024)
def _shuffled(deck: tuple[str, ...], seed: int, place: tuple[int, int], passes: int) -> list[str]:
    return Dice(seed).rolls("deck", *place, passes).shuffled(deck)


def card_due(rules: Rules, place: tuple[int, int], dice: Dice) -> bool:
    one_in = rules.events.one_in
    return one_in > 0 and dice.rolls("event", *place).chance(1, one_in)


def draw_card(planet: PlanetDraft, dice: Dice) -> CardDrawn | None:
    rules, drawn = planet.rules, planet.site.cards_drawn
    if (key := card_at(rules, planet.game.seed, planet.place, drawn)) is None:
        return None
    planet.site = replace(planet.site, cards_drawn=drawn + 1)
    card, standing, event = rules.cards[key], planet.mules, CardDrawn(*planet.place, key)
    if card.act is Act.RAID and is_patrolled(planet.view, planet.colony):
        return replace(event, foiled=True)
    if card.act is Act.FIRE:
        planet.game, burnt = burn_stock(planet.game, dice.rolls("fire", *planet.place))
        event = replace(event, burnt=Frozen(burnt))
    strike = _STRIKES.get(card.act)
    struck = strike(planet, card, dice.rolls("strike", *planet.place)) if strike else ()
    return replace(
        event, struck=struck, swayed=_modify_yields(planet, card, struck), wrecked=planet.lost_since(standing)
    )


def _modify_yields(planet: PlanetDraft, card: Card, struck: Squares) -> Squares:
    modifiers = [
        YieldModifier(square, yields.adds.get(good, 0), yields.keeps.get(good, 100))
        for square, good in planet.mules.items()
        if (yields := card.struck if square in struck else card.planet).touch(good)
    ]
    planet.modify_yields(modifiers)
    return tuple(sway.square for sway in modifiers)


def _rain(planet: PlanetDraft, card: Card, rolls: Rolls) -> Squares:
    start = rolls.below(ROWS) * COLUMNS
    return tuple(range(start, start + COLUMNS))


def _infest(planet: PlanetDraft, card: Card, rolls: Rolls) -> Squares:
    prey = [square for square, good in planet.mules.items() if card.struck.touch(good)]
    return (rolls.pick(prey),) if prey else ()


def _run_away(planet: PlanetDraft, card: Card, rolls: Rolls) -> Squares:
    if not planet.mules:
        return ()
    planet.wreck(square := rolls.pick(list(planet.mules)))
    return (square,)


def _quake(planet: PlanetDraft, card: Card, rolls: Rolls) -> Squares:
    events, terrain = planet.rules.events, planet.site.terrain
    # Weather must find the squares that it took where it left them.
    held = {cover.square for cover in planet.site.covers}
    lowland = set(planet.squares_of(events.shifts_onto)) - held
    moves = [
        (start, end)
        for start in planet.squares_of(events.shifts)
        for end in NEIGHBOURS[start]
        if abs(start - end) == 1 and end in lowland and start not in held
    ]
    if not (moves and rolls.chance(events.shift_chance)):
        return ()
    move = rolls.pick(moves)
    for square, other in (move, move[::-1]):
        planet.wreck(square)
        planet.reshape(square, terrain[other])
    return move


def _meteor(planet: PlanetDraft, card: Card, rolls: Rolls) -> Squares:
    events, site, crystite = planet.rules.events, planet.site, planet.ground.deposits[planet.place]
    poor = (square for square in SQUARES if int(crystite[square]) < events.meteor_spares)
    if not (targets := [square for square in poor if can_make(planet.rules, site, square, CRYSTITE)]):
        return ()
    square, level = rolls.pick(targets), str(events.meteor_level)
    planet.ground.enrich(planet.place, square, level)
    planet.site = replace(
        site, readings=marked(site.readings, square, level), craters=site.craters | {square}
    )
    planet.wreck(square)
    planet.call_off(square, assay=True)
    return (square,)


_STRIKES: dict[Act, Callable[[PlanetDraft, Card, Rolls], Squares]] = {
    Act.RAIN: _rain,
    Act.INFEST: _infest,
    Act.RUNAWAY: _run_away,
    Act.QUAKE: _quake,
    Act.METEOR: _meteor,
}
