"""Four empires with a Council, a few turns before it can elect a ruler."""

from engine.base.records import replace
from engine.council.meetings import sit
from engine.rules.council import Reach
from engine.state.council import Ballot, Council, Motion, Vote
from engine.state.relations import Treaty
from engine.view.own import view_of
from tests.builders.met_rivals import changed, related
from tests.builders.politics import beside, court
from tests.builders.states import settled

TURN, MEETS = 102, 108


def seated(*sizes):
    """Every rival has the same leader, so that they differ only as a test makes them."""
    game = court(*(sizes or (6, 6, 6, 6)))
    empires = tuple(replace(e, leader=replace(e.leader, ambition="legacy")) for e in game.empires[:4])
    return replace(game, turn=TURN, empires=empires)


def seated_as_peers(*sizes):
    """The members overlook a candidate's stature, for tests of what else elects a ruler."""
    game = seated(*sizes)
    council = replace(game.rules.council, election=replace(game.rules.council.election, stature=0))
    return replace(game, rules=replace(game.rules, council=council))


def trading(game, buyer, *sellers):
    """A Trade treaty brings a wary leader near enough to be bought."""
    for seller in sellers:
        game = related(game, *sorted((buyer, seller)), 10, Treaty.TRADE)
    return game


def open_floor(game=None, sponsors=(0,), meets=TURN + 8):
    """The last turn on which the agenda is open."""
    game = game or seated()
    return replace(game, council=Council(meets, game.turn, sponsors))


def debating(*motions, game=None, meets=MEETS):
    game = game or seated()
    return replace(game, council=Council(meets, meets - 8, (1,), motions))


def met(game):
    """The turn after the meeting, with no other phase run."""
    game = replace(game, turn=game.council.meets)
    return replace(sit(game, game), turn=game.turn + 1)


def enacted(resolution, game=None, target=2):
    """Seat 1 has had the resolution passed, with every vote for it."""
    game = game or seated()
    aim = target if game.rules.resolutions[resolution].reach is Reach.TARGET else None
    ballots = tuple(Ballot(seat, Vote.FOR) for seat in (0, 2, 3))
    return met(debating(Motion(1, resolution, aim, ballots), game=game))


def counted(game, place=0):
    return view_of(game, 0).foreign_view.tallies[place]


def reasons(game, seat, place=0):
    return {part.label: part.value for part in counted(game, place).voter(seat).leaning.parts}


def ambushed(began=MEETS, restless=9):
    """The player holds a colony that it took from seat 2, in a war that began on this turn."""
    game = related(seated(), 0, 2, 100, war=True, began=began, aggressor=0)
    game = settled(game, beside(game, 0, 2).empires[0].colonies[-1].system)
    home, prize = game.empires[0].colonies
    prize = replace(prize, restless=restless, loyal_to=2 if restless else None)
    return replace(changed(game, 0, colonies=(home, prize)), turn=MEETS)
