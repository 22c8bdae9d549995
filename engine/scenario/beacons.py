"""The Beacons with which a scenario begins."""

from engine.base.errors import require, within
from engine.base.records import replace
from engine.scenario.model import ScenarioFile
from engine.scenario.names import SystemNames
from engine.state.beacon import Beacon, is_finished, turns_to_hold
from engine.state.game import GameState
from engine.victory.beacon import with_site_charted


def with_scenario_beacons(game: GameState, script: ScenarioFile, names: SystemNames) -> GameState:
    for seat, fixed in enumerate(one.beacon for one in script.empires):
        if fixed is None:
            continue
        rules, empire = game.rules, game.empires[seat]
        with within("empires", seat, "beacon"):
            require(rules.victory.by_beacon and len(game.empires) > 1, "no Beacon can win this campaign")
            system = empire.home if fixed.system is None else names.find(fixed.system, "system")
            require(empire.colony(system), "expected one of this empire's colonies", "system")
            stages, hold = len(rules.beacon_stages), turns_to_hold(rules)
            require(fixed.stages <= stages, f"expected at most {stages}", "stages")
            beacon = Beacon(system, fixed.stages, held=fixed.held)
            require(is_finished(rules, beacon) or not fixed.held, f"it needs all {stages} stages", "held")
            require(fixed.held < hold, f"expected less than the {hold} turns that win", "held")
        game = game.with_empire(replace(empire, beacon=beacon))
        game = replace(game, empires=tuple(with_site_charted(game.galaxy, e, system) for e in game.empires))
    return game
