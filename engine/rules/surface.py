"""The rules of planet surfaces and MULEs."""

from typing import Annotated

from engine.kinds import (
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
from engine.records import Frozen, Record

MOST_BLOOMS = 8
TALLEST = 3  # peaks on one mountain


class Terrain(Record, frozen=True):
    name: Name
    letter: Letter
    travel: Positive
    yields: Frozen[ResourceKey, Small] = Frozen()  # a good that is absent cannot be made here
    deposit_bonus: Small = 0  # more crystite, where there is any


class Blooms(Record, frozen=True):
    """Each falls on any square, has `level` there, and one less for each step away."""

    count: Annotated[int, Number(0, MOST_BLOOMS)] = 4
    level: Annotated[int, Number(1, 4)] = 3


class Outfit(Record, frozen=True):
    letter: Letter
    fee: Amount
    needs: Goods = Frozen()  # per MULE


class Terraform(Record, frozen=True):
    """Changes one plot's terrain."""

    name: Name
    cost: Goods
    of: tuple[TerrainKey, ...]
    into: TerrainKey


class SurfaceRules(Record, frozen=True):
    climate_cost: Goods  # of changing a planet's type by one step
    base_plots: Small
    outpost_plots: Small
    scale_bonus: Small
    learning_group: Positive
    most_yield: Positive
    field_time: Positive
    job_time: Small
    hungry_time: Percent  # of field time that a hungry colony loses
    assay_fee: Small  # times the price of smithore
    shown_on_install: bool  # whether fitting a crystite MULE reads its plot
