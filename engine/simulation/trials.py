"""The games that a run of simulations needs. A game that serves several trials is played once."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum

from engine.base.errors import Refused
from engine.base.records import Record, replace
from engine.newgame.setup import StartMode, playable_races
from engine.rules.minds import IDLE, STANDARD, Layer
from engine.rules.model import Rules
from engine.scenario.model import GalaxySettings
from engine.scenario.reading import Scenario
from engine.simulation.audited_games import TrialRole

_EVERY = "all"
# Each skill, and the one that it should beat.
DUELS = {"expert": "novice", STANDARD: IDLE}


class Trial(StrEnum):
    CAMPAIGN = "campaign"
    RACES = "races"
    DUELS = "duels"
    STRATEGIES = "strategies"
    LAYERS = "layers"
    ECONOMIES = "economies"
    DIFFICULTY = "difficulty"
    PACE = "pace"


class TrialGame(Record, frozen=True):
    """One game to play. `minds` is by seat."""

    seed: int
    settings: GalaxySettings
    minds: tuple[str, ...]
    parts: tuple[TrialRole, ...] = ()
    governed: bool = False  # the first seat, which no mind then plays

    @property
    def needs_readings(self) -> bool:
        return not self.parts or TrialRole(Trial.CAMPAIGN) in self.parts

    @property
    def needs_only_winner(self) -> bool:
        contests = (Trial.RACES, Trial.DUELS, Trial.STRATEGIES, Trial.PACE)
        return bool(self.parts) and all(part.trial in contests for part in self.parts)

    @property
    def watched(self) -> set[int]:
        """Returns the seats on trial, or none if the whole galaxy is."""
        whole = any(part.trial in (Trial.CAMPAIGN, Trial.RACES) for part in self.parts)
        return set() if whole else {part.seat for part in self.parts}


def trial_names(rules: Rules) -> list[str]:
    """Returns the names that can be asked for: each whole trial, strategy and ignored layer."""
    return [_EVERY, *map(str, Trial), *_strategies(rules), *_neglectful(rules)]


def plain_fixtures(scenario: Scenario, seed: int, skills: Sequence[str], rotate: bool) -> list[TrialGame]:
    settings, seats = scenario.script.setup, scenario.setup.rival_count + 1
    if len(skills) > seats:
        raise Refused(f"--skills names {len(skills)} seats, and the galaxy has {seats}.")
    minds = (*skills, *[settings.skill or STANDARD] * (seats - len(skills)))
    turned = (minds[-step:] + minds[:-step] for step in range(seats if rotate else 1))
    return [TrialGame(seed, settings, seating) for seating in dict.fromkeys(turned)]


def trial_fixtures(scenario: Scenario, seed: int, asked: Collection[str]) -> list[TrialGame]:
    if scenario.script.empires or scenario.script.draws_map:
        raise Refused("Trials choose their own empires and starts, and this scenario fixes them.")
    shared: dict[TrialGame, list[TrialRole]] = {}
    for part, settings, minds in _entries(scenario, seed, asked):
        shared.setdefault(TrialGame(seed, settings, minds, governed=part.trial == Trial.PACE), []).append(
            part
        )
    return [replace(fixture, parts=tuple(parts)) for fixture, parts in shared.items()]


def _strategies(rules: Rules) -> list[str]:
    return [key for key, mind in rules.minds.items() if mind.sparring]


def _neglectful(rules: Rules) -> list[str]:
    return [key for layer in Layer if (key := f"no_{layer}") in rules.minds]


def _entries(
    scenario: Scenario, seed: int, asked: Collection[str]
) -> Iterator[tuple[TrialRole, GalaxySettings, tuple[str, ...]]]:
    rules, setup = scenario.rules, scenario.setup
    races = playable_races(rules)
    # The races take turns in the first seat, so that no row on that seat is a row on one race.
    race = setup.race or races[seed % len(races)]
    usual = replace(scenario.script.setup, difficulty=setup.difficulty_key, start=setup.start, race=race)
    standard = (STANDARD,) * (setup.rival_count + 1)
    # By the seed, so that runs on different ranges of seeds can be pooled.
    seat = seed % len(standard)

    def wanted(*names: str) -> bool:
        return any(name in asked for name in (_EVERY, *names))

    if wanted(Trial.CAMPAIGN):
        yield TrialRole(Trial.CAMPAIGN), usual, standard
    if wanted(Trial.RACES):
        yield TrialRole(Trial.RACES), replace(usual, start=StartMode.EQUAL), standard
    if wanted(Trial.PACE):
        yield TrialRole(Trial.PACE), usual, (IDLE, *standard[1:])
    for better, worse in DUELS.items() if wanted(Trial.DUELS) else ():
        yield TrialRole(Trial.DUELS, better, 0), replace(usual, rivals=1), (better, worse)
        yield TrialRole(Trial.DUELS, better, 1), replace(usual, rivals=1), (worse, better)
    layers = [mind for mind in _neglectful(rules) if wanted(Trial.LAYERS, mind)]
    exporters = [key for key, mind in rules.minds.items() if mind.exports]
    for trial, minds in (
        (Trial.STRATEGIES, [mind for mind in _strategies(rules) if wanted(Trial.STRATEGIES, mind)]),
        (Trial.LAYERS, [STANDARD, *layers] if layers else []),
        (Trial.ECONOMIES, [STANDARD, *exporters] if wanted(Trial.ECONOMIES) else []),
    ):
        for mind in minds:
            yield TrialRole(trial, mind, seat), usual, (*standard[:seat], mind, *standard[seat + 1 :])
    for step, (key, level) in enumerate(rules.difficulties.items()) if wanted(Trial.DIFFICULTY) else ():
        rivals = (level.skill,) * setup.rival_count
        yield TrialRole(Trial.DIFFICULTY, key, step=step), replace(usual, difficulty=key), (STANDARD, *rivals)
