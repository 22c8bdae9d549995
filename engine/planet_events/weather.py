"""Weather takes a few squares at most and gives them back, so it never ruins a planet."""

from engine.base.dice import Dice
from engine.base.records import replace
from engine.planet_events.planet_draft import PlanetDraft
from engine.rules.model import Rules
from engine.state.colony import WeatheredSquare
from engine.state.planet_news import Weathered
from engine.surface.grid import NEIGHBOURS


def weather_due(rules: Rules, kind: str, place: tuple[int, int], dice: Dice) -> str | None:
    """Returns the weather that moves this turn on a planet of this type, if any."""
    for key, weather in rules.weathers.items() if rules.events.weather else ():
        if kind in weather.planets and dice.rolls("weather", *place, key).chance(1, weather.one_in):
            return key
    return None


def move_weather(key: str, planet: PlanetDraft, dice: Dice) -> Weathered | None:
    rolls = dice.rolls("front", *planet.place)
    rules, weather, standing = planet.rules, planet.rules.weathers[key], planet.mules
    # A square that was terraformed since is the colony's to keep.
    covers = [c for c in planet.site.covers if planet.site.terrain[c.square] == rules.terrains[c.now].letter]
    held, sources = {cover.square for cover in covers}, set(planet.squares_of(weather.beside))
    exposed = [
        (square, terrain)
        for terrain in weather.of
        for square in planet.squares_of([terrain])
        if square not in held and not sources.isdisjoint(NEIGHBOURS[square])
    ]
    # The more that it holds, the likelier it is to recede.
    if advances := bool(exposed and weather.most and not rolls.chance(len(covers), weather.most)):
        (square, was), terrain = rolls.pick(exposed), weather.into
        covers.append(WeatheredSquare(square, was, terrain))
    elif covers:
        oldest = covers.pop(0)
        square, terrain = oldest.square, oldest.was
    else:
        return None
    planet.site = replace(planet.site, covers=tuple(covers))
    planet.reshape(square, rules.terrains[terrain].letter)
    return Weathered(*planet.place, key, square, terrain, not advances, planet.lost_since(standing))
