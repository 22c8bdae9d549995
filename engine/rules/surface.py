"""The rules of planet surfaces and MULEs."""

from typing import Annotated

from engine.base.field_types import (
    Amount,
    Goods,
    Letter,
    Name,
    Number,
    Percent,
    Positive,
    ResourceKey,
    Small,
    TerrainKey,
)
from engine.base.records import Frozen, Record

# The letters of the terrains that every planet is made from. A mountain's is its number of peaks.
PLAINS, RIVER, PEAKS, STORE_LETTER = ".", "~", "123", "S"
MOST_BLOOMS = 8
TALLEST = len(PEAKS)  # peaks on one mountain


class Terrain(Record, frozen=True):
    name: Name  # what the player sees
    letter: Letter  # stands for it in a file's grid
    travel: Positive  # ticks to walk into it
    yields: Frozen[ResourceKey, Small] = Frozen()  # a plot's base yields; other goods cannot be made here
    deposit_bonus: Small = 0  # more crystite, where there is any
    beside: Small = 0  # more yield from each plot of another terrain beside it


class Blooms(Record, frozen=True):
    """A planet's crystite. Each bloom has `level` on a random square, and one less for each step away."""

    count: Annotated[int, Number(0, MOST_BLOOMS)] = 4  # blooms on a planet, each on any square
    level: Annotated[int, Number(1, 4)] = 3  # at a bloom's centre; one less for each step away


class Makeup(Record, frozen=True):
    """Changes to every type of planet at once, as it is made."""

    river: Annotated[int, Number(0, 20)]  # more squares of river, on a planet that has one
    mountains: Annotated[int, Number(0, 1000)]  # percent of a type's mountains
    height: Annotated[int, Number(0, 1000)]  # percent of the peaks on each mountain, within 1 to 3
    desert: Percent  # percent of the land left by river and mountains that is desert instead
    blooms: Annotated[int, Number(-MOST_BLOOMS, MOST_BLOOMS)]  # more blooms of crystite, within 0 to 8
    bloom_level: Annotated[int, Number(-3, 3)]  # added to each bloom's level and reach, within 1 to 4


class Outfit(Record, frozen=True):
    letter: Letter  # stands for such a MULE on the grid
    fee: Amount  # credits to fit it
    needs: Goods = Frozen()  # inputs each turn, per MULE


class Terraform(Record, frozen=True):
    """Changes one plot's terrain."""

    name: Name  # what the player sees
    cost: Goods  # paid once
    of: tuple[TerrainKey, ...]  # terrains that it changes
    into: TerrainKey  # what the plot becomes


class SurfaceRules(Record, frozen=True):
    climate_cost: Goods  # of changing a planet's type by one step
    base_plots: Small  # plots that a colony may hold, besides one per Census
    outpost_plots: Small  # more plots for each Outpost
    scale_bonus: Small  # more yield beside a plot of the same good
    learning_group: Positive  # plots of one good on a planet that add 1 to the yield of each
    most_yield: Positive  # the most that a plot yields, before percentages
    field_time: Positive  # ticks that a colony has each turn
    job_time: Small  # ticks that a job takes, besides the walk
    hungry_time: Percent  # percent of field time that a hungry colony loses
    assay_fee: Small  # an assay's fee, in times the price of smithore
    shown_on_install: bool  # whether fitting a crystite MULE reads its plot
    ragged: Positive  # the edge of a patch of terrain wanders by less than this many steps
    diagonals: bool = False  # whether plots that touch at a corner are neighbours, for the bonuses to yield
    scale_neighbours: Positive = 1  # like neighbours that each give the scale bonus
    lone_bonus: Small = 0  # more yield from a plot with no like neighbour
