"""A turn's work by a colony's away teams."""

from engine.amounts import UNIT
from engine.dice import Dice, Rolls
from engine.food.generate import survey_life
from engine.food.ranges import assignments, beats, haul, is_scarce, presence, teams
from engine.galaxy.planets import type_key
from engine.records import put, replace
from engine.rules.kitchens import BEST
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.food import Biota, Find, Focus, Food, FoodFound, FoodScarce, Survey
from engine.state.game import Game
from engine.surface.generate import survey
from engine.view import View


class Wilds:
    """Every surveyed planet's life. A planet's foods are made when a team first works it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.biotas = {(biota.system, biota.planet): biota for biota in game.biotas}

    def of(self, colony: Colony, planet: int) -> Biota:
        game, place = self._game, (colony.system, planet)
        if place not in self.biotas:
            kind = type_key(game.galaxy.systems[colony.system], planet, colony)
            site = colony.site(planet) or survey(game.rules, game.seed, *place, kind)[0]
            self.biotas[place] = survey_life(game.rules, game.seed, *place, kind, site.terrain)
        return self.biotas[place]

    def take(self, biota: Biota, food: Food) -> None:
        left = tuple(other for other in biota.foods if other is not food)
        self.biotas[biota.system, biota.planet] = replace(biota, foods=left)


def forage(view: View, draft: Draft, system: int, care: int, wilds: Wilds, dice: Dice) -> None:
    colony = draft.colonies[system]
    rolls, focus = dice.rolls("away", view.empire.seat, system), colony.kitchen.focus
    number = teams(view.rules, care).value if focus else 0
    sent = assignments(view.estate(colony), care)
    for find in sent:
        _gather(view, draft, system, find, rolls)
    if number:
        planets = len(view.chart.systems[system].planets)
        worked = list(range(planets)) if focus is Focus.RANGE else [site.planet for site in colony.sites]
        # Gatherers with nothing to gather look for something that is.
        for _ in range(number - len(sent)):
            _search(view, draft, system, rolls.pick(worked), wilds, rolls)
    _regrow(view, draft, system)


def _set_find(draft: Draft, system: int, old: Find, new: Find) -> None:
    colony = draft.colonies[system]
    finds = put(colony.kitchen.finds, colony.kitchen.finds.index(old), new)
    draft.set_colony(replace(colony, kitchen=replace(colony.kitchen, finds=finds)))


def _gather(view: View, draft: Draft, system: int, sought: Find, rolls: Rolls) -> None:
    rules, colony = view.rules, draft.colonies[system]
    find = colony.kitchen.find(sought.planet, sought.food.number)
    assert find is not None
    if not beats(rules, rolls.die(BEST), find.food.extraction):
        return
    room = max(0, rules.away.larder * UNIT - find.larder)
    allowed = find.wild - UNIT if colony.kitchen.automatic else find.wild
    taken = max(0, min(haul(view.estate(colony), view.turn, find).value, allowed, room))
    after = replace(find, wild=find.wild - taken, larder=find.larder + taken)
    _set_find(draft, system, find, after)
    if (
        taken
        and not colony.kitchen.automatic
        and (not after.wild or is_scarce(rules, after) > is_scarce(rules, find))
    ):
        draft.report(FoodScarce(system, find.food.name, extinct=not after.wild))


def _search(view: View, draft: Draft, system: int, planet: int, wilds: Wilds, rolls: Rolls) -> None:
    colony = draft.colonies[system]
    kitchen, biota = colony.kitchen, wilds.of(colony, planet)
    if all(known.planet != planet for known in kitchen.surveys):
        kitchen = replace(
            kitchen,
            surveys=(*kitchen.surveys, Survey(planet, biota.wildlife, biota.plantlife, biota.seasons)),
        )
        draft.set_colony(colony := replace(colony, kitchen=kitchen))
    if kitchen.focus is Focus.RARE:
        hidden = [
            food for food in biota.foods if food.parent is not None and kitchen.find(planet, food.parent)
        ]
    else:
        hidden = [food for food in biota.foods if food.parent is None]
    hidden = [food for food in hidden if not kitchen.find(planet, food.number)]
    if not hidden:
        return
    food = rolls.pick(hidden)
    about = rolls.chance(presence(view.estate(colony), view.turn, planet, food).value)
    if about and beats(view.rules, rolls.die(BEST), food.stealth):
        wilds.take(biota, food)
        sample = min(view.rules.away.haul, view.rules.away.larder, food.reserves - 1) * UNIT
        find = Find(planet, food, food.reserves * UNIT - sample, sample)
        draft.set_colony(replace(colony, kitchen=replace(kitchen, finds=(*kitchen.finds, find))))
        draft.report(FoodFound(system, planet, food.name, rare=food.parent is not None))


def _regrow(view: View, draft: Draft, system: int) -> None:
    for find in draft.colonies[system].kitchen.finds:
        if 0 < find.wild < (full := find.food.reserves * UNIT):
            _set_find(
                draft,
                system,
                find,
                replace(find, wild=min(full, find.wild + full * view.rules.away.regrowth // 100)),
            )
