"""The rules of planet surfaces and MULEs."""

from typing import Annotated

from engine.kinds import Amount, Goods, Letter, Name, Number, Positive, ResourceKey, Small, TerrainKey
from engine.records import Frozen, Record


class Terrain(Record, frozen=True):
    name: Name
    letter: Letter
    travel: Positive
    yields: Frozen[ResourceKey, Small] = Frozen()  # a good that is absent cannot be made here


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
    blooms: Annotated[int, Number(0, 12)]
    bloom_level: Annotated[int, Number(1, 4)]
    base_plots: Small
    outpost_plots: Small
    scale_bonus: Small
    learning_group: Positive
    most_yield: Positive
    field_time: Positive
    job_time: Small
    mule_price: Amount
