"""The treaties that two empires can sign."""

from enum import StrEnum


class Treaty(StrEnum):
    ARMISTICE = "armistice"
    NON_AGGRESSION = "non_aggression"
    TRADE = "trade"
    ALLIANCE = "alliance"
