"""A turn's work by a colony's away teams."""

from collections.abc import Sequence

from engine.base.amounts import UNIT
from engine.base.dice import Rolls
from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.food.gathering_odds import (
    beats,
    gathering_targets,
    haul_of,
    is_scarce,
    presence_of,
    searching_teams,
)
from engine.food.generate import survey_life
from engine.galaxy.planets import type_key
from engine.rules.kitchens import BEST
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.food import Biota, Find, Focus, Food, FoodFound, FoodScarce, Survey
from engine.state.game import GameState
from engine.surface.generate import generate_surface
from engine.view.own import View


class Wilds:
    """Every surveyed planet's life. A planet's foods are made when a team first works it."""

    def __init__(self, game: GameState) -> None:
        self._game = game
        self.biotas = {(biota.system, biota.planet): biota for biota in game.biotas}

    def of(self, colony: Colony, planet: int) -> Biota:
        game, place = self._game, (colony.system, planet)
        if place not in self.biotas:
            kind = type_key(game.galaxy.systems[colony.system], planet, colony)
            site = colony.site(planet) or generate_surface(game.rules, game.seed, *place, kind)[0]
            self.biotas[place] = survey_life(game.rules, game.seed, *place, kind, site.terrain)
        return self.biotas[place]

    def take(self, biota: Biota, food: Food) -> None:
        left = tuple(other for other in biota.foods if other is not food)
        self.biotas[biota.system, biota.planet] = replace(biota, foods=left)


def returned_to_wild(game: GameState, razed: Colony) -> GameState:
    """Lets a razed colony's foods be found again, except those that it wiped out."""

    def restocked(biota: Biota) -> Biota:
        living = (find.food for find in razed.kitchen.finds if find.planet == biota.planet and find.wild)
        foods = {food.number: food for food in (*biota.foods, *living)}
        return replace(biota, foods=tuple(foods[number] for number in sorted(foods)))

    return replace(game, biotas=tuple(restocked(b) if b.system == razed.system else b for b in game.biotas))


def forage(
    view: View, draft: Draft, colony_view: ColonyView, care: int, wilds: Wilds, rolls: Rolls
) -> Colony:
    """Returns the colony once its teams are back and the wilds have regrown. `draft` takes the news."""
    colony = colony_view.colony
    if focus := colony.kitchen.focus:
        if sent := gathering_targets(colony_view, care):
            colony = _with_finds(colony, _gather(colony_view, view.turn, draft, sent, rolls))
        if searching := searching_teams(view.rules, colony.kitchen, care, len(sent)):
            planets = range(len(colony_view.system.planets))
            worked = planets if focus is Focus.RANGE else [site.planet for site in colony.sites]
            for _ in range(searching):
                colony = _search(view, draft, colony, rolls.pick(worked), wilds, rolls)
    return _with_finds(colony, _regrown(view.rules.away.regrowth, colony.kitchen.finds))


def _with_finds(colony: Colony, finds: Sequence[Find]) -> Colony:
    return replace(colony, kitchen=replace(colony.kitchen, finds=tuple(finds)))


def _gather(
    colony_view: ColonyView, turn: int, draft: Draft, sent: Sequence[Find], rolls: Rolls
) -> Sequence[Find]:
    rules, kitchen = colony_view.rules, colony_view.colony.kitchen
    gathered: dict[Find, Find] = {}
    for sought in sent:
        if not beats(rules, rolls.die(BEST), sought.food.extraction):
            continue
        find = gathered.get(sought, sought)
        room = rules.away.larder * UNIT - find.larder
        allowed = find.wild - UNIT if kitchen.automatic else find.wild
        if (taken := min(haul_of(colony_view, turn, find), allowed, room)) <= 0:
            continue
        after = gathered[sought] = replace(find, wild=find.wild - taken, larder=find.larder + taken)
        if not kitchen.automatic and (not after.wild or is_scarce(rules, after) > is_scarce(rules, find)):
            draft.report(FoodScarce(colony_view.colony.system, find.food.name, extinct=not after.wild))
    return [gathered.get(find, find) for find in kitchen.finds] if gathered else kitchen.finds


def _search(view: View, draft: Draft, colony: Colony, planet: int, wilds: Wilds, rolls: Rolls) -> Colony:
    kitchen, biota = colony.kitchen, wilds.of(colony, planet)
    if all(known.planet != planet for known in kitchen.surveys):
        kitchen = replace(
            kitchen,
            surveys=(*kitchen.surveys, Survey(planet, biota.wildlife, biota.plantlife, biota.seasons)),
        )
        colony = replace(colony, kitchen=kitchen)
    known = {find.food.number for find in kitchen.finds if find.planet == planet}
    parents = known if kitchen.focus is Focus.RARE else {None}
    hidden = [food for food in biota.foods if food.parent in parents and food.number not in known]
    if not hidden:
        return colony
    food = rolls.pick(hidden)
    about = rolls.chance(presence_of(view.at(colony), view.turn, planet, food))
    if not about or not beats(view.rules, rolls.die(BEST), food.stealth):
        return colony
    wilds.take(biota, food)
    draft.report(FoodFound(colony.system, planet, food.name, rare=food.parent is not None))
    sample = min(view.rules.away.haul, view.rules.away.larder, food.reserves - 1) * UNIT
    return _with_finds(colony, (*kitchen.finds, Find(planet, food, food.reserves * UNIT - sample, sample)))


def _regrown(regrowth: int, finds: Sequence[Find]) -> list[Find]:
    return [
        replace(find, wild=min(full, find.wild + full * regrowth // 100))
        if 0 < find.wild < (full := find.food.reserves * UNIT)
        else find
        for find in finds
    ]
