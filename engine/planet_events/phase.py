"""The planet events of a turn. They change yields just before the economy runs, and end just after."""

from collections.abc import Callable
from functools import partial

from engine.base.amounts import FULL, LIMIT
from engine.base.dice import Dice
from engine.base.records import Frozen, replace
from engine.colonies.lean_seasons import lean_goods
from engine.colonies.output import mule_outputs
from engine.economy.statement import Statement
from engine.galaxy.planets import type_key
from engine.planet_events.cards import card_due, draw_card
from engine.planet_events.planet_draft import PlanetDraft
from engine.planet_events.weather import move_weather, weather_due
from engine.plots.field_work import unassayed_mines, with_readings
from engine.projects.impossible import drop_impossible_at
from engine.state.colony import Colony, YieldModifier
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.market import StoreBurnt
from engine.state.planet_news import Output, PlanetEvent, Varied
from engine.surface.deposits import TrueGround
from engine.surface.yields import for_yields, site_yields
from engine.view.own import View, view_of

_Event = Callable[[PlanetDraft, Dice], PlanetEvent | None]


def begin_planet_events(game: GameState, ground: TrueGround, dice: Dice) -> GameState:
    was_stocked = _has_stock(game)
    for seat in range(len(game.empires)):
        view = view_of(game, seat)
        draft, reshaped = Draft(view.empire), list[int]()
        for colony in view.empire.colonies:
            for site in colony.sites:
                if not (due := _due(game, colony, site.planet, dice)):
                    continue
                planet_draft = PlanetDraft(game, view, ground, draft.colonies[colony.system], site.planet)
                for happen in due:
                    before = planet_draft.colony
                    if event := happen(planet_draft, dice):
                        draft.report(replace(event, output=_output_since(planet_draft, before)))
                game = planet_draft.game
                if planet_draft.colony is not draft.colonies[colony.system]:
                    if planet_draft.site.terrain != site.terrain:
                        reshaped.append(colony.system)
                    draft.set_colony(planet_draft.colony)
        game = game.with_empire(drop_impossible_at(view.of(draft.done()), reshaped))
    if was_stocked and not _has_stock(game):
        told = (
            empire.with_news(StoreBurnt()) if empire.out_on is None else empire for empire in game.empires
        )
        return replace(game, empires=tuple(told))
    return game


def _has_stock(game: GameState) -> bool:
    return any(stall.stock for stall in game.market.stalls.values())


def end_planet_events(view: View, economy: Statement) -> Empire:
    """Returns yields to normal, and makes the news count output at the rate at which the MULEs really ran."""
    empire = view.empire
    news = [_as_run(event, economy) if isinstance(event, PlanetEvent) else event for event in empire.news]
    return replace(empire, colonies=tuple(map(_without_modifiers, empire.colonies)), news=tuple(news))


def _due(game: GameState, colony: Colony, planet: int, dice: Dice) -> list[_Event]:
    """Returns the events due on a planet.

    The card comes last, so that a plot which it empties makes nothing.
    """
    rules, place = game.rules, (colony.system, planet)
    due: list[_Event] = []
    if front := weather_due(rules, type_key(game.galaxy.systems[colony.system], planet, colony), place, dice):
        due.append(partial(move_weather, front))
    if rules.events.variation:
        due.append(_vary)
    if card_due(rules, place, dice):
        due.append(draw_card)
    return due


def _vary(planet_draft: PlanetDraft, dice: Dice) -> Varied | None:
    most = planet_draft.rules.events.variation
    strays = {s: dice.rolls("vary", *planet_draft.place, s).between(-most, most) for s in planet_draft.mules}
    planet_draft.modify_yields(YieldModifier(square, stray) for square, stray in strays.items() if stray)
    return Varied(*planet_draft.place) if any(strays.values()) else None


def _output_since(planet_draft: PlanetDraft, before: Colony) -> Output:
    """Returns the change in output at full rate.

    An unassayed mine that still stands counts at its true level. A wrecked one does not, which would reveal
    it.
    """
    rules, was, now = planet_draft.local_rules, before.site(planet_draft.planet), planet_draft.site
    assert was is not None
    output = dict.fromkeys(rules.outfits, 0)
    if for_yields(was) == for_yields(now):
        return Frozen(output)
    if squares := unassayed_mines(rules, now):
        was, now = (
            with_readings(site, squares, planet_draft.ground.deposits[planet_draft.place])
            for site in (was, now)
        )
    old_yields, new_yields = site_yields(rules, was), site_yields(rules, now)
    if old_yields != new_yields:
        old, new = (mule_outputs(planet_draft.view.at(replace(before, sites=(site,)))) for site in (was, now))
        for good in output:
            if old_yields.get(good) != new_yields.get(good):
                output[good] = new[good] - old[good]
    return Frozen(output)


def _as_run(event: PlanetEvent, economy: Statement) -> PlanetEvent:
    if not any(event.output.values()):
        return replace(event, output=Frozen())
    view, output = economy.view, {}
    lean = lean_goods(view.seasons, view.turn)
    for line in economy.mules(event.system):
        change, season = event.output[line.key], view.lean_yield if line.key in lean else 100
        if amount := min(abs(change), LIMIT) * season // 100 * line.rate // FULL:
            output[line.key] = amount if change > 0 else -amount
    return replace(event, output=Frozen(output))


def _without_modifiers(colony: Colony) -> Colony:
    for site in colony.sites:
        if site.sways:
            colony = colony.with_site(replace(site, sways=()))
    return colony
