"""Natives are minor powers that hold one system each."""

from engine.base.dice import Dice
from engine.base.records import Frozen
from engine.colonies.effects import ColonyView
from engine.colonies.sliders import even_shares
from engine.galaxy.planets import by_promise
from engine.galaxy.worth import capacity
from engine.newgame.first_mules import with_mules
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.galaxy import Deposit, System
from engine.surface.generate import generate_surface


def native_races(rules: Rules) -> list[str]:
    return [key for key, race in rules.races.items() if not race.playable]


def native_colony(rules: Rules, seed: int, system: System) -> tuple[Colony, Deposit]:
    """Returns natives on the planet that suits them best, with MULEs to feed them, and its deposit."""
    race = Dice(seed).rolls("natives", system.id).pick(native_races(rules))
    planet = by_promise(rules, system, race)[0]
    site, deposit = generate_surface(rules, seed, system.id, planet, system.planets[planet])
    most = capacity(rules, system).value
    spirit = -(-most * rules.galaxy.native_morale // 100)
    census = max(1, min(spirit + rules.galaxy.native_census, rules.races[race].room(most)))
    people, morale = Frozen({race: census}), min(spirit, census)
    productivity = max(1, spirit - rules.galaxy.native_idle)
    colony = Colony(system.id, people, morale, productivity, even_shares(rules), (site,))
    lacks = {good: each * census for good, each in rules.races[race].diet.items() if good in rules.outfits}
    return with_mules(ColonyView(rules, system, colony), lacks)[0], deposit
