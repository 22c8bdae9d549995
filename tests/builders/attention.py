"""What needs the player in a game."""

from engine.attention.ranking import attention_list
from engine.attention.stopping import reasons_to_stop
from engine.campaign import Moment


def listed(game):
    return attention_list(Moment(game).concerns)


def stops(game, accepted=(), known=()):
    """Returns the kinds of the concerns that stop a run."""
    return [concern.kind for concern in reasons_to_stop(Moment(game).concerns, accepted, known)]
