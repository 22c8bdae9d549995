"""What must hold of a chronicle that was read from a file, so that every entry can be worded."""

from collections.abc import Container

from engine.base.errors import require, within
from engine.state.chronicle import BeaconDeed, Entry, Kind
from engine.state.game import PLAYER, GameState
from engine.state.politics import CoalitionStep

_HAVE_A_SYSTEM = {
    Kind.DILEMMA,
    *(Kind.COLONY, Kind.BATTLE, Kind.CONQUEST, Kind.LOSS, Kind.RAZING),
    *(Kind.UNION, Kind.SECESSION, Kind.REVOLT, Kind.RETURN, Kind.FAMINE, Kind.GREAT_WORK),
    *(Kind.SECRET, Kind.WORLD, Kind.BEACON),
}
_HAVE_SEATS = {
    *(Kind.LAW, Kind.ELECTION, Kind.DEFIANCE),
    *(Kind.CONTACT, Kind.WAR, Kind.PEACE, Kind.ALLIANCE, Kind.BETRAYAL, Kind.WORLD),
    *(Kind.BATTLE, Kind.CONQUEST, Kind.LOSS, Kind.LEAD, Kind.FALL, Kind.RETURN, Kind.COALITION),
}
_HAVE_TWO_SEATS = {
    Kind.FOREIGN_WAR,
    Kind.FOREIGN_PEACE,
    Kind.BROKEN_TRUCE,
    Kind.RELEASE,
    Kind.DESERTION,
    Kind.PROTECTION,
}


def check_chronicle(game: GameState, owners: Container[int]) -> None:
    """Raises BadData. `owners` are those that the player's news may name."""
    since = game.chronicle.since
    require(since is None or since <= game.turn, f"expected at most {game.turn}", "chronicle", "since")
    for place, entry in enumerate(game.chronicle.entries):
        with within("chronicle", "entries", place):
            _check_entry(game, entry, owners)
    dated = {
        "earlier_news": [one.turn for one in game.earlier_news],
        "borders": [one.turn for one in game.borders],
    }
    for key, turns in dated.items():
        for place, turn in enumerate(turns):
            require(turn < game.turn, f"expected a turn before {game.turn}", key, place, "turn")


def _check_entry(game: GameState, entry: Entry, owners: Container[int]) -> None:
    require(1 <= entry.turn <= game.turn, f"expected 1 to {game.turn}", "turn")
    require(entry.system is not None or entry.kind not in _HAVE_A_SYSTEM, "the key 'system' is missing")
    require(entry.seats or entry.kind not in _HAVE_SEATS, "the key 'seats' is missing")
    require(len(entry.seats) == 2 or entry.kind not in _HAVE_TWO_SEATS, "expected two empires", "seats")
    is_step = entry.kind is not Kind.COALITION or entry.name in tuple(CoalitionStep)
    require(is_step, f"expected one of {', '.join(CoalitionStep)}", "name")
    is_deed = entry.kind is not Kind.BEACON or entry.name in tuple(BeaconDeed)
    require(is_deed, f"expected one of {', '.join(BeaconDeed)}", "name")
    if entry.kind in (Kind.SECRET, Kind.WORLD):
        kind = game.rules.secrets.get(entry.name)
        require(kind and entry.count < len(kind.choices), "expected a secret, and one of its choices", "name")
    explored = entry.system is None or entry.system in game.empires[PLAYER].explored
    require(explored, "expected a system that the player has explored", "system")
    require(all(who in owners for who in entry.named), "no empire has this seat", "seats")
