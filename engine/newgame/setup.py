"""The settings of a new campaign, and who plays in it."""

from enum import StrEnum
from itertools import cycle

from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import Record, replace
from engine.rules.galaxy import FEWEST_SYSTEMS, MOST_SYSTEMS, HeadStart
from engine.rules.minds import EXPERT, NOVICE, STANDARD
from engine.rules.model import Rules
from engine.state.game import MOST_EMPIRES


class StartMode(StrEnum):
    BALANCED = "balanced"
    EQUAL = "equal"  # no race's offset
    RANDOM = "random"  # no balancing
    SHELLS = "shells"  # the whole map, in rings


class Setup(Record, frozen=True):
    """The settings of a new campaign. One that is None takes the rules' default."""

    rules: Rules
    seed: int
    systems: int | None = None
    rivals: int | None = None
    race: str | None = None
    difficulty: str | None = None
    start: StartMode = StartMode.BALANCED
    rival_races: tuple[str | None, ...] = ()  # of the first rivals; the rest are drawn
    skill: str | None = None  # the rivals'
    options: frozenset[str] = frozenset()  # those that were picked, and are in `rules` already
    scripted: bool = False  # whether a scenario sets the scene

    @property
    def difficulty_key(self) -> str:
        return self.difficulty or "normal"

    @property
    def rival_mind(self) -> str:
        return self.skill or self.rules.difficulties[self.difficulty_key].skill

    @property
    def rival_minds(self) -> tuple[str, ...]:
        """Returns each rival's skill. Unless one is chosen for all, the difficulty may mix them."""
        level, count = self.rules.difficulties[self.difficulty_key], self.rival_count
        if self.skill or level.skill != STANDARD or self._has_like_rivals:
            return (self.rival_mind,) * count
        novices = count * level.novices // 100
        experts = min(count * level.experts // 100, count - novices)
        return (STANDARD,) * (count - novices - experts) + (EXPERT,) * experts + (NOVICE,) * novices

    @property
    def chosen_skill(self) -> str | None:
        """Returns the skill that was chosen, unless the difficulty would give it to every rival anyway."""
        usual = replace(self, skill=None)
        return (
            None
            if (self.rival_mind, self.rival_minds) == (usual.rival_mind, usual.rival_minds)
            else self.skill
        )

    @property
    def head_start(self) -> HeadStart:
        return (
            HeadStart() if self._has_like_rivals else self.rules.difficulties[self.difficulty_key].head_start
        )

    @property
    def _has_like_rivals(self) -> bool:
        """Returns whether the rivals have one skill and no head start, whatever the difficulty."""
        return self.scripted or self.start is StartMode.EQUAL

    @property
    def size(self) -> int:
        return self.systems or self.rules.galaxy.sizes["medium"]

    @property
    def rival_count(self) -> int:
        galaxy = self.rules.galaxy
        usual = galaxy.few_rivals if self.size <= galaxy.sizes["small"] else galaxy.rivals
        return usual if self.rivals is None else self.rivals


class Entrant(Record, frozen=True):
    """An empire that is about to be placed.

    `counts` are the numbers of systems that could meet its constant.
    """

    race: str
    constant: int
    counts: range


def playable_races(rules: Rules) -> list[str]:
    return [key for key, race in rules.races.items() if race.playable]


def empire_races(setup: Setup) -> list[str]:
    """Returns each empire's race, the player's first. No race is drawn twice until all have come once."""
    races = playable_races(setup.rules)
    player, chosen = setup.race or races[0], dict(enumerate(setup.rival_races))
    taken = [race for race in races if race == player or race in setup.rival_races]
    drawn = cycle([*Dice(setup.seed).rolls("races").shuffled([r for r in races if r not in taken]), *taken])
    return [player, *(chosen.get(rival) or next(drawn) for rival in range(setup.rival_count))]


def entrants(setup: Setup) -> list[Entrant]:
    """Returns the empires to place, the player first.

    Raises Refused, saying what would work, if they do not fit.
    """
    rules, rivals = setup.rules, setup.rival_count
    if not FEWEST_SYSTEMS <= setup.size <= MOST_SYSTEMS:
        raise Refused(f"A galaxy has {FEWEST_SYSTEMS} to {MOST_SYSTEMS:,} systems.")
    if not 0 <= rivals < MOST_EMPIRES:
        raise Refused(f"There can be 0 to {MOST_EMPIRES - 1} rivals.")
    (player, *others), difficulty = empire_races(setup), rules.difficulties[setup.difficulty_key]
    found = [_entrant(setup, player, difficulty.player)]
    for race in others:
        offset = 0 if setup.start is StartMode.EQUAL else rules.races[race].offset
        found.append(_entrant(setup, race, difficulty.rivals * (100 + offset) // 100))
    needs = [1 + entrant.counts[0] for entrant in found]
    if sum(needs) > setup.size:
        fit = sum(sum(needs[: seats + 1]) <= setup.size for seats in range(len(needs))) - 1
        raise Refused(
            f"{len(found)} empires do not fit in {setup.size} systems. "
            f"Use at least {sum(needs)} systems, or at most {fit} rivals."
        )
    return found


def _entrant(setup: Setup, race: str, constant: int) -> Entrant:
    balance, (fewest, most) = setup.rules.balance, setup.rules.home.in_range
    fewest, most = max(fewest, balance.fewest_in_range), min(most, balance.most_in_range)
    if setup.start is StartMode.RANDOM:
        return Entrant(race, constant, range(fewest, most + 1))
    counts = [
        count
        for count in range(fewest, most + 1)
        if count * balance.lowest_target
        <= neighbourhood_target(setup.rules, constant, count)
        <= count * balance.highest_target
    ]
    if not counts:
        low = fewest * balance.lowest_target + constant - neighbourhood_target(setup.rules, constant, fewest)
        high = most * balance.highest_target + constant - neighbourhood_target(setup.rules, constant, most)
        raise Refused(
            f"A constant of {constant}, for the {setup.rules.races[race].name}, cannot be met by "
            f"{fewest} to {most} systems. Use one from {low} to {high}, or the random start."
        )
    return Entrant(race, constant, range(counts[0], counts[-1] + 1))


def count_bonus(rules: Rules, count: int) -> int:
    """Returns what having this many systems in range is worth in itself, against the usual number."""
    return rules.balance.count_weight * (count - rules.balance.usual_in_range)


def neighbourhood_target(rules: Rules, constant: int, count: int) -> int:
    return constant - count_bonus(rules, count)
