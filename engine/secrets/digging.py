"""A ruin is dug plot by plot. Each trench tells how near the vault is, and the ground bears only a few."""

from collections import Counter
from functools import lru_cache

from engine.base.figures import Figure, Unit, count, total
from engine.colonies.effects import ColonyView
from engine.plots.allowances import field_time
from engine.rules.model import Rules
from engine.state.colony import Site
from engine.state.secrets import KnownSecret, Stage, Trench, known_at
from engine.surface.grid import SQUARES, STORE, steps, walks
from engine.view.own import View

READINGS = ("Bare soil", "Shards", "Paving", "Walls", "The vault")
VAULT = len(READINGS) - 1
PLOTS = tuple(square for square in SQUARES if square != STORE)


def reading_at(square: int, vault: int) -> int:
    return max(0, VAULT - steps(square, vault))


def ruin_on(view: View, system: int, planet: int) -> KnownSecret | None:
    """Returns the ruin that the empire's colony can still dig on this planet, if there is one."""
    known = known_at(view.empire.secrets, system)
    return known if known and known.stage is Stage.BURIED and known.planet == planet else None


def digs_left(rules: Rules, ruin: KnownSecret) -> int:
    return max(1, rules.hiding.digs - len(ruin.trenches))


def dig_time(colony_view: ColonyView, site: Site, square: int) -> Figure:
    """Returns the ticks that a trench takes. A whole turn's field time is always enough."""
    rules, most = colony_view.rules, field_time(colony_view).value
    parts = [
        count("Walk there and back", 2 * walks(rules, site.terrain)[square]),
        count("Digging", rules.hiding.dig_time),
    ]
    if (over := sum(part.value for part in parts) - most) > 0:
        parts.append(count("Camping at the trench", -over))
    return total("Ticks", *parts, unit=Unit.COUNT)


@lru_cache(maxsize=32)
def possible_vaults(trenches: tuple[Trench, ...]) -> list[int]:
    """Returns the plots that fit every reading so far. The vault is as likely to be under one as another."""
    return [plot for plot in PLOTS if all(reading_at(t.square, plot) == t.reading for t in trenches)]


def vault_chance(trenches: tuple[Trench, ...], square: int) -> int:
    """Returns the percent chance that the vault is under this square."""
    possible = possible_vaults(trenches)
    return 100 // len(possible) if square in possible else 0


@lru_cache(maxsize=32)
def best_trench(trenches: tuple[Trench, ...]) -> int:
    """Returns the possible vault whose reading would leave the fewest others, on average."""
    possible = possible_vaults(trenches) or list(PLOTS)

    def left(square: int) -> int:
        return sum(n * n for n in Counter(reading_at(square, vault) for vault in possible).values())

    return min(possible, key=left)
