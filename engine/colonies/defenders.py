"""What stands against a landing besides the garrison: a colony's militia, batteries and shield."""

from engine.base.records import Record, replace
from engine.colonies.effects import ColonyView
from engine.rules.conquest import SiegeRules
from engine.rules.model import Rules


class Defenders(Record, frozen=True):
    """A colony's own defenders. Anyone who knows the colony knows these, as they know its Census."""

    raised: int = 0  # units of militia, before any wear
    levels: int = 0  # of defences
    siege: int = 0  # turns
    worn: int = 0  # percent

    @property
    def militia(self) -> int:
        return self._left(self.raised)

    def batteries(self, rules: SiegeRules) -> int:
        return self._left(self.levels * rules.batteries)

    def shield(self, rules: SiegeRules) -> int:
        """Returns the turns of siege that must still pass before troops can land."""
        return max(0, self.levels * rules.shield - self.siege)

    def besieged(self, rules: SiegeRules, turns: int) -> "Defenders":
        """Returns the defenders after this many more turns of siege."""
        return replace(self, siege=self.siege + turns, worn=worn_by(rules, self.worn, turns))

    def _left(self, whole: int) -> int:
        return -(-whole * (100 - self.worn) // 100)


def defences_building(rules: Rules) -> str | None:
    """Returns the key of the building that gives a system its defences, if the rules have one."""
    return next(
        (key for key, b in rules.buildings.items() if b.effects.defences and b.queue == "system"), None
    )


def worn_by(rules: SiegeRules, worn: int, turns: int) -> int:
    """Returns the percent of the defenders that are gone after this many more turns of siege."""
    return max(worn, min(rules.most_wear, worn + turns * rules.wear))


def defenders_of(colony_view: ColonyView, home: int | None) -> Defenders:
    """Returns a colony's defenders. `home` is its owner's, or None if it answers to no empire.

    A restless colony raises no militia, and that of a free one is already among its forces.
    """
    rules, colony = colony_view.rules.sieges, colony_view.colony
    per_census = rules.per_census + colony_view.bonus("militia")
    willing = (colony.census * per_census + colony.morale * rules.per_morale) // 100
    levels = colony_view.bonus("defences") + rules.home_defences * (colony.system == home)
    levels = levels * max(0, 100 + colony_view.bonus("walls")) // 100
    return Defenders(0 if colony.restless or home is None else willing, levels, colony.siege, colony.worn)
