"""The map of who holds what: as the player knows it, and for every turn once there is a verdict."""

from engine.base.records import Record
from engine.chronicle.borders import holders_after, note_borders
from engine.galaxy.chart import Chart, chart_of
from engine.state.chronicle import BorderChange
from engine.state.game import PLAYER, GameState
from engine.view.foreign import KnownEmpire
from engine.view.own import View, view_of


class Territories(Record, frozen=True):
    """The seat that held each system when `turn` ended."""

    turn: int
    chart: Chart
    empires: tuple[KnownEmpire, ...]
    holders: dict[int, int]


class Replay(Record, frozen=True):
    """The whole galaxy from the end of turn `first` to the end of turn `last`. Turn 0 is the start."""

    first: int
    last: int
    chart: Chart
    empires: tuple[KnownEmpire, ...]
    changes: tuple[BorderChange, ...]

    def on(self, turn: int) -> Territories:
        holders = holders_after(change for change in self.changes if change.turn <= turn)
        return Territories(turn, self.chart, self.empires, holders)


def replay_of(game: GameState) -> Replay | None:
    """Returns None until there is a verdict, since the replay has no fog."""
    if (verdict := view_of(game, PLAYER).verdict) is None:
        return None
    changes = game.borders or note_borders(game, game.turn - 1).borders
    chart = chart_of(game.galaxy, frozenset(range(len(game.galaxy.systems))), game.empires[PLAYER].names)
    empires = tuple(KnownEmpire(empire.seat, empire.name, empire.race) for empire in game.empires)
    return Replay(changes[0].turn, max(changes[0].turn, verdict.turn), chart, empires, changes)


def known_territories(view: View) -> Territories:
    """Returns the explored systems, and who holds them now."""
    own = view.empire
    empires = {own.seat: KnownEmpire(own.seat, own.name, own.race)} | {e.seat: e for e in view.known_empires}
    holders = {colony.system: own.seat for colony in own.colonies}
    for system, host in view.foreign.items():
        if host.seat is not None:
            holders[system] = host.seat
            empires.setdefault(host.seat, KnownEmpire(host.seat, host.name, host.race))
    return Territories(view.turn - 1, view.chart, tuple(empires[seat] for seat in sorted(empires)), holders)


def final_territories(game: GameState) -> Territories:
    """Returns the whole map at the verdict, or until then the map that the player knows."""
    replay = replay_of(game)
    return replay.on(replay.last) if replay else known_territories(view_of(game, PLAYER))
