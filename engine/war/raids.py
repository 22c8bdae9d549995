"""Raiders fall on systems that are not patrolled. Those that win stay, steal and grow."""

from engine.base.amounts import portion
from engine.base.dice import Dice
from engine.base.lots import by_lot
from engine.base.records import Frozen, replace
from engine.colonies.stocks import receive, shared_part, storable_part
from engine.economy.morale import lose_morale
from engine.rules.fleets import CONVOY
from engine.state.fleet import Fleet, Squad
from engine.state.game import GameState
from engine.state.secrets import guarded
from engine.state.war import RAIDERS, Raided
from engine.units.patrols import is_exposed, raid_chance, raid_targets, raiding_natives
from engine.units.squads import regrouped, size
from engine.view.own import view_of
from engine.war.engagements import fight_at
from engine.war.havens import haven_behind, is_rid_of_pirates, with_loot
from engine.war.war_state import WarState


def raid(game: GameState, dice: Dice) -> GameState:
    rules, war_state = game.rules.raids, WarState(game)
    arrived: dict[int, int | None] = {}  # each with the natives who sent the band, if any did
    for seat in by_lot(dice, range(len(game.empires)), "raids"):
        view = view_of(game, seat)
        empire = view.empire
        for system, colony in raid_targets(empire).items():
            rolls = dice.rolls("raid", empire.seat, system)
            tempted = system not in war_state.fleets[RAIDERS] and rolls.chance(raid_chance(view, system))
            if tempted and is_exposed(view, system, colony):
                origin = raiding_natives(view, system)
                if origin is None and is_rid_of_pirates(game, system):
                    continue
                arrived[system], more = origin, _extra_ships(game, system, origin)
                ships = min(rules.most, rolls.die(rules.die) + game.turn // rules.bolder_every + more)
                war_state.set_fleet(RAIDERS, Fleet(system, system, regrouped([Squad(rules.ship, ships)])))
    for system, owners in war_state.by_system(
        war_state.fleets[RAIDERS].keys() - guarded(game.secrets)
    ).items():
        if system in arrived:
            # With no escort there is no battle, and so no getting away.
            guards = (owner for owner in owners if owner >= 0 and war_state.is_armed(system, owner))
            for seat in by_lot(dice, guards, "raid", system):
                fight_at(war_state, system, [RAIDERS, seat], dice)
        _plunder(war_state, system, system in arrived, arrived.get(system))
    return war_state.done()


def _extra_ships(game: GameState, system: int, natives: int | None) -> int:
    if natives is not None:
        return game.rules.hostile_natives.raid_ships
    haven = haven_behind(game, system)
    return game.rules.secrets[haven.kind].raid_ships if haven else 0


def _plunder(war_state: WarState, system: int, arrived: bool, origin: int | None) -> None:
    rules, band = war_state.rules, war_state.fleets[RAIDERS].get(system)
    if band is None:
        return
    if any(war_state.is_armed(system, seat) for seat in range(len(war_state.drafts))):
        # Raiders that have not won slip away.
        war_state.set_fleet(RAIDERS, replace(band, squads=()))
        return
    ships = size(band.squads)
    for seat, draft in enumerate(war_state.drafts):
        convoys = 0
        for fleet in war_state.at(system, seat):
            convoys += fleet.count(CONVOY)
            draft.set_fleet(replace(fleet, squads=tuple(s for s in fleet.squads if s.design != CONVOY)))
        stolen = Frozen[str, int]()
        if colony := draft.colonies.get(system):
            census = sum(other.census for other in draft.colonies.values() if not other.blockaded)
            stock = colony.stock if colony.blockaded else portion(draft.empire.stock, colony.census, census)
            stolen = portion(shared_part(rules, storable_part(rules, stock)), rules.raids.theft)
            receive(rules, draft, system, portion(stolen, -1, 1))
            war_state.game = with_loot(war_state.game, system, stolen)
            draft.set_colony(replace(draft.colonies[system], troubled=True))
            if arrived:
                lose_morale(rules, draft, system)
        if colony or convoys:
            known = origin if origin in draft.empire.explored else None
            draft.report(Raided(system, ships, stolen, convoys, arrived, known))
    if not arrived and ships < rules.raids.most and war_state.game.turn % rules.raids.grows_every == 0:
        recruits = Squad(rules.raids.ship, min(rules.raids.growth, rules.raids.most - ships))
        war_state.set_fleet(RAIDERS, replace(band, squads=regrouped((*band.squads, recruits))))
