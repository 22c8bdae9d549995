"""A rival next door, at peace, with a leader of a chosen kind."""

from engine.base.records import replace
from engine.diplomacy.noticing import notice_deeds
from engine.fleets.sight import update_sightings
from engine.state.leaders import ChosenLeader
from tests.builders.met_rivals import changed
from tests.builders.wars import with_rival


def next_door(personality="honourable", fleets=(), turn=47, **colony):
    """The rival is at system 1, a jump from the player's home. It thinks of war on turns 47, 50 and so on."""
    game = with_rival(fleets=fleets, war=False, **{"census": 6, "productivity": 6, **colony})
    leader = ChosenLeader(personality=personality, ambition="legacy")
    return update_sightings(replace(changed(game, 1, mind="standard", leader=leader), turn=turn))


def noticed(game, turns=0):
    """After so many turns in which nothing happens but that empires look around."""
    return notice_deeds(update_sightings(replace(game, turn=game.turn + turns)))
