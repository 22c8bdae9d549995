"""Hides the secrets of a new galaxy, so that no home is favoured."""

from collections import Counter
from collections.abc import Iterable

from engine.base.dice import Dice
from engine.base.records import put, replace
from engine.galaxy.chart import whole_chart
from engine.rules.galaxy import LaneClass
from engine.rules.secrets import Nature
from engine.secrets.digging import PLOTS
from engine.secrets.phase import first_stage
from engine.state.fleet import Fleet, Squad
from engine.state.game import GameState
from engine.state.secrets import Secret, Stage, guarded
from engine.units.squads import regrouped

# The order in which natures are drawn, so that even a small galaxy has some of each.
_ROUND = Nature.HAVEN, Nature.WORMHOLE, Nature.FIND, Nature.RUIN, Nature.FIND


def new_secret(game: GameState, system: int, key: str) -> Secret:
    kind = game.rules.secrets[key]
    vault = Dice(game.seed).rolls("vault", system).pick(PLOTS) if kind.nature is Nature.RUIN else 0
    return Secret(system, key, Stage.GUARDED if kind.guards else first_stage(kind.nature), vault=vault)


def with_secrets(game: GameState, secrets: Iterable[Secret]) -> GameState:
    """Adds these secrets, with their guards and what they make of their systems."""
    systems, raiders, secrets = game.galaxy.systems, list(game.raiders), tuple(secrets)
    for secret in secrets:
        kind, place = game.rules.secrets[secret.kind], systems[secret.system]
        if kind.importance or kind.traits:
            changed = replace(
                place, importance=kind.importance or place.importance, traits=kind.traits or place.traits
            )
            systems = put(systems, place.id, changed)
        if kind.guards:
            squads = regrouped(Squad(design, count) for design, count in kind.guards.items())
            raiders.append(Fleet(place.id, place.id, squads))
    return replace(
        game,
        galaxy=replace(game.galaxy, systems=systems),
        raiders=tuple(raiders),
        secrets=(*game.secrets, *secrets),
    )


def hide_secrets(game: GameState, taken: Iterable[int] = ()) -> GameState:
    """Hides the secrets that the seed gives. None lies in a settled system, or in one that is `taken`."""
    if not (game.rules.hiding.one_in and game.rules.secrets):
        return game
    hider = _Hider(game, taken)
    hider.hide_world()
    hider.hide_beside_homes()
    hider.hide_the_rest()
    hider.add_gates()
    return with_secrets(game, hider.hidden)


class _Hider:
    def __init__(self, game: GameState, taken: Iterable[int]) -> None:
        self.game, self.rules, self.kinds = game, game.rules.hiding, game.rules.secrets
        self.rolls, self.chart = Dice(game.seed).rolls("secrets"), whole_chart(game.galaxy)
        self.homes = [empire.home for empire in game.empires]
        self.jumps = [self.chart.jumps_from(home) for home in self.homes]
        colonies = (*game.independents, *(colony for empire in game.empires for colony in empire.colonies))
        used = {*taken, *(c.system for c in colonies), *(secret.system for secret in game.secrets)}
        joined = [s for s in self.chart.systems if s not in used and all(s in j for j in self.jumps)]
        self.free = self.rolls.shuffled(joined)
        self.away = {system: [jumps[system] for jumps in self.jumps] for system in joined}
        self.hidden: list[Secret] = []
        self.shares = Counter[int]()  # how many lie nearest to each seat's home

    def hide_world(self) -> None:
        """Hides the guarded world where the nearest home and the farthest differ least."""
        if any(self.kinds[secret.kind].nature is Nature.WORLD for secret in self.game.secrets):
            return
        if key := self._draw(k for k, kind in self.kinds.items() if kind.nature is Nature.WORLD):
            # Convoys and heavy ships can be Slow, so it counts against a place that they cannot reach.
            open_to_all = self._joined(self.homes[0], slow=True)
            ranked = sorted(
                self._far(),
                key=lambda s: max(self.away[s]) - min(self.away[s]) + 2 * (s not in open_to_all),
            )
            self._hide(key, ranked)

    def hide_beside_homes(self) -> None:
        """Gives every home the same secret at the same distance, unless one has no place for it."""
        key = self._draw(key for key, kind in self.kinds.items() if kind.near_homes)
        for jumps in range(self.rules.home_range, 0, -1) if key else ():
            places = [
                next((s for s in self.free if self._is_only_near(s, seat, jumps)), None)
                for seat in range(len(self.homes))
            ]
            if key and None not in places:
                for system in places:
                    self._hide(key, [] if system is None else [system])
                return

    def hide_the_rest(self) -> None:
        size = len(self.chart.systems)
        wanted = (size + self.rules.one_in // 2) // self.rules.one_in
        starts = [key for key, kind in self.kinds.items() if kind.leads_to and kind.weight]
        for key in self.rolls.shuffled(starts)[
            : (size + self.rules.chain_one_in // 2) // self.rules.chain_one_in
        ]:
            self._hide(key, self._least_served())
        found = sum(not secret.sealed for secret in self.hidden)
        for place in range(wanted - found):
            nature, drawn = _ROUND[place % len(_ROUND)], Counter(secret.kind for secret in self.hidden)
            keys = [k for k, s in self.kinds.items() if s.nature is nature and s.weight and not s.leads_to]
            fewest = min((drawn[key] for key in keys), default=0)
            if drawn_key := self._draw(key for key in keys if drawn[key] == fewest):
                self._hide(drawn_key, self._least_served())

    def add_gates(self) -> None:
        for place, secret in enumerate(self.hidden):
            if self.kinds[secret.kind].nature is Nature.WORLD:
                self.hidden[place] = replace(secret, gates=self._gates(self.away[secret.system]))

    def _gates(self, away: list[int]) -> tuple[int, ...]:
        """Returns gates that make all homes equally far, to within a jump, and as far as the map allows."""
        gates: list[int | None] = []
        for jumps in range(min(away), self.rules.home_range, -1):
            gates = [self._gate(seat, jumps - 1) for seat, far in enumerate(away) if far > jumps + 1]
            if None not in gates:
                break
        return tuple(sorted({gate for gate in gates if gate is not None}))

    def _gate(self, seat: int, jumps: int) -> int | None:
        """Returns an unguarded system so many jumps from that home, or one more, and no fewer from any."""
        lairs, usable = guarded(tuple(self.hidden)), self._joined(self.homes[seat], slow=True)
        fitting = [s for s, away in self.away.items() if jumps <= min(away) and away[seat] <= jumps + 1]
        return min(
            (system for system in fitting if system not in lairs),
            key=lambda system: (system not in usable, self.away[system][seat]),
            default=None,
        )

    def _draw(self, keys: Iterable[str]) -> str | None:
        weights = {key: self.kinds[key].weight for key in keys if self.kinds[key].weight}
        return self.rolls.weighted(weights) if weights else None

    def _is_only_near(self, system: int, seat: int, jumps: int) -> bool:
        away = self.away[system]
        return away[seat] == jumps and sum(each <= jumps for each in away) == 1

    def _far(self) -> list[int]:
        return [system for system in self.free if min(self.away[system]) > self.rules.home_range]

    def _nearest_seat(self, system: int) -> int:
        return self.away[system].index(min(self.away[system]))

    def _least_served(self) -> list[int]:
        """Returns the free systems, first those whose nearest home has the fewest secrets on its side."""
        return sorted(self._far(), key=lambda system: self.shares[self._nearest_seat(system)])

    def _about(self, start: int, jumps: int) -> list[int]:
        """Returns the free systems, first those that are most nearly so many jumps from the start."""
        away = self.chart.jumps_from(start)
        return sorted((s for s in self._far() if away[s] > 1), key=lambda system: abs(away[system] - jumps))

    def _hide(self, key: str, places: Iterable[int], sealed: bool = False) -> int | None:
        """Hides a secret, and the rest of its chain, in the first place that suits, and returns it."""
        kind = self.kinds[key]
        suited = (s for s in places if min(self.away[s]) > kind.reach and not (kind.guards and self._bars(s)))
        if (system := next(suited, None)) is None:
            return None
        self.free.remove(system)
        secret = replace(new_secret(self.game, system, key), sealed=sealed)
        if kind.nature is Nature.WORMHOLE:
            if not (ends := self._about(system, self.rules.wormhole_jumps)):
                return None
            self.free.remove(ends[0])
            secret = replace(secret, beyond=ends[0])
        if kind.leads_to:
            clue = self._hide(kind.leads_to, self._about(system, self.rules.clue_jumps), sealed=True)
            secret = replace(secret, clue=clue)
        self.shares[self._nearest_seat(system)] += not sealed
        self.hidden.append(secret)
        return system

    def _bars(self, system: int) -> bool:
        """Returns whether guards there, with those already placed, would cut any system off."""
        closed = {system, *(secret.system for secret in self.hidden if secret.stage is Stage.GUARDED)}
        return len(self._joined(self.homes[0], closed)) + len(closed) < len(self.jumps[0])

    def _joined(self, start: int, closed: Iterable[int] = (), slow: bool = False) -> set[int]:
        found, seen = [start], {start, *closed}
        for system in found:
            for lane in self.chart.exits[system]:
                if (beyond := lane.beyond(system)) not in seen and not (
                    slow and lane.kind is LaneClass.RESTRICTED
                ):
                    seen.add(beyond)
                    found.append(beyond)
        return set(found)
