"""The numbers by which a planner chooses its warships."""

from typing import Annotated

from engine.base.field_types import Number, Percent, Positive, Small
from engine.base.records import Record


class MixPlanner(Record, frozen=True):
    memory: Positive  # turns over which it forgets a force that it has seen
    enemy: Positive  # times that an enemy's ships count, against those of an empire at peace
    light: Small  # the weight of light hulls in its fleets, when no kind fights better than another
    middling: Small  # the same for middling hulls
    heavy: Small  # the same for heavy hulls
    carriers: Small  # the same for carriers with their flights
    sharpness: Annotated[int, Number(0, 8)]  # the power of a kind's worth in battle that scales its weight
    least_share: Percent  # percent of its fleets that it keeps in each kind but middling hulls
    useless: Percent  # percent of the best kind's worth below which it builds none of a kind
    choices: Positive  # the newest designs of each kind that it weighs
    light_costs: tuple[Positive, ...]  # the costs that it tries for a new light hull
    middling_costs: tuple[Positive, ...]  # the same for a middling hull, which it makes Swift
    heavy_costs: tuple[Positive, ...]  # the same for a heavy hull
    carrier_costs: tuple[Positive, ...]  # the same for a carrier
    flight_costs: tuple[Positive, ...]  # the same for a flight
    flak: tuple[Percent, ...]  # the percents of a new design's points that it tries in AF
    guns: tuple[Percent, ...]  # the percents of the other points that it tries in AS
    flight_guns: tuple[Percent, ...]  # the same for a flight, which has no AF
    decks: tuple[Percent, ...]  # the percents of a carrier's points that it tries in CV; the rest are DV
    redesign: Small  # percent of its present design's worth that a new one must have, to take an advance
    variant: Small  # the same to be researched as a variant, when the empire is in danger
    variant_share: Percent  # percent of its fleets that the kind must also be wanted for
