"""The rules of Tension and treaties."""

from engine.kinds import Percent
from engine.records import Record


class DiplomacyRules(Record, frozen=True):
    first_tension: Percent
    conquest: Percent  # Tension for each colony taken
