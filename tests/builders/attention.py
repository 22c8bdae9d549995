"""What needs the player in a game."""

from engine.attention.ranking import attention_list
from engine.attention.stopping import reasons_to_stop
from engine.campaign import Moment
from engine.state.war import Sighting
from tests.builders.states import charted, empire, fresh, neighbours, with_empire
from tests.builders.wars import fleet, with_rival


def listed(game):
    return attention_list(Moment(game).concerns)


def stops(game, accepted=(), known=()):
    """Returns the kinds of the concerns that stop a run."""
    return [concern.kind for concern in reasons_to_stop(Moment(game).concerns, accepted, known)]


def at_the_front(*forces, war=True, **orders):
    """A rival lives next to home, where the player has one fleet for each of `forces`."""
    game = with_rival(systems=neighbours(charted(fresh()))[:1], war=war)
    fleets = (fleet(id, empire(game).home, units, **orders) for id, units in enumerate(forces, 1))
    return with_empire(game, fleets=tuple(fleets))


def seeing(game, units):
    """The rival of `at_the_front` is seen to have these units at its home."""
    system = game.empires[1].home
    return with_empire(game, sightings=(Sighting(system, game.turn, 1, fleet(0, system, units).squads),))
