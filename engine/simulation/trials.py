"""The games that a run of simulations needs. A game that serves several trials is played once."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum

from engine.base.errors import Refused
from engine.base.records import Frozen, Record, replace
from engine.newgame.setup import StartMode, playable_races
from engine.rules.minds import IDLE, STANDARD
from engine.rules.model import Rules
from engine.scenario.model import GalaxySettings
from engine.scenario.reading import Scenario
from engine.simulation.audited_games import TrialRole

EVERY = "all"
LAPSE_TURN = 40  # the first on which a layer is neglected
# Each skill, the one that it should beat, and the share of the duels that it should win.
DUELS = {("expert", STANDARD): 2 / 3, ("expert", "novice"): 0.8, (STANDARD, IDLE): 1.0}
# The most that the best recipe should win, by difficulty.
RECIPE_WINS = {"normal": 0.6, "hard": 0.35, "brutal": 0.2}
# Each skill that neglects a layer, and the share of its score that this should cost.
LAPSES = {
    "no_plots": 0.1,
    "no_sliders": 0.1,
    "no_queue_order": 0.1,
    "no_store": 0.1,
    "no_kitchen": 0.05,
    "no_research": 0.1,
    "no_design": 0.1,
}


class Trial(StrEnum):
    CAMPAIGN = "campaign"
    RACES = "races"
    DUELS = "duels"
    STRATEGIES = "strategies"
    LAYERS = "layers"
    ECONOMIES = "economies"
    DIFFICULTY = "difficulty"
    GUIDED = "guided"
    RECIPES = "recipes"
    PACE = "pace"


class Choices(Record, frozen=True):
    """What narrows the trials. `recipes` has each recipe to play, with the race that it chooses, if any."""

    recipes: Mapping[str, str | None] = Frozen()
    difficulties: Sequence[str] = ()  # none for those that the trial has targets for


class TrialGame(Record, frozen=True):
    """One game to play. `minds` is by seat."""

    seed: int
    settings: GalaxySettings
    minds: tuple[str, ...]
    parts: tuple[TrialRole, ...] = ()
    governed: bool = False  # the first seat, which no mind then plays
    recipe: str = ""  # that plays the first seat instead
    graced: bool = False  # whether the mind in the first seat has a person's grace
    lapses: bool = False  # whether it is a fork of the game with every seat standard, from `LAPSE_TURN`

    @property
    def trunk(self) -> "TrialGame":
        """Returns the game that this one forks from, or this one, without what it counts towards."""
        minds = (STANDARD,) * len(self.minds) if self.lapses else self.minds
        return replace(self, minds=minds, parts=(), lapses=False)

    @property
    def needs_readings(self) -> bool:
        return not self.parts or TrialRole(Trial.CAMPAIGN) in self.parts

    @property
    def needs_pace(self) -> bool:
        return TrialRole(Trial.PACE) in self.parts

    @property
    def needs_only_winner(self) -> bool:
        to_the_end = (Trial.CAMPAIGN, Trial.LAYERS, Trial.ECONOMIES)
        return bool(self.parts) and not any(part.trial in to_the_end for part in self.parts)

    @property
    def watched(self) -> set[int]:
        """Returns the seats on trial, or none if the whole galaxy is."""
        whole = any(part.trial in (Trial.CAMPAIGN, Trial.RACES) for part in self.parts)
        return set() if whole else {part.seat for part in self.parts}


def trial_names(rules: Rules) -> list[str]:
    """Returns the names that can be asked for: each whole trial, duel, strategy and neglected layer."""
    duels = (_duel_name(*pair) for pair in DUELS)
    return [EVERY, *map(str, Trial), *duels, *_strategies(rules), *_neglectful(rules)]


def plain_fixtures(scenario: Scenario, seed: int, skills: Sequence[str], rotate: bool) -> list[TrialGame]:
    settings, seats = scenario.script.setup, scenario.setup.rival_count + 1
    if len(skills) > seats:
        raise Refused(f"--skills names {len(skills)} seats, and the galaxy has {seats}.")
    minds = (*skills, *[settings.skill or STANDARD] * (seats - len(skills)))
    turned = (minds[-step:] + minds[:-step] for step in range(seats if rotate else 1))
    return [TrialGame(seed, settings, seating) for seating in dict.fromkeys(turned)]


def trial_fixtures(
    scenario: Scenario, seed: int, asked: Collection[str], choices: Choices | None = None
) -> list[TrialGame]:
    """Returns one seed's games. A fork comes after the game that it forks from."""
    if scenario.script.empires or scenario.script.draws_map:
        raise Refused("Trials choose their own empires and starts, and this scenario fixes them.")
    seating, shared = _Seating(scenario, seed, asked), dict[TrialGame, list[TrialRole]]()
    entries = *seating.among_rivals(), *seating.in_the_first_seat(choices or Choices())
    for part, fixture in dict.fromkeys(entries):
        shared.setdefault(fixture, []).append(part)
    return [replace(fixture, parts=tuple(parts)) for fixture, parts in shared.items()]


def _duel_name(better: str, worse: str) -> str:
    return f"{better}_vs_{worse}"


def _strategies(rules: Rules) -> list[str]:
    return [key for key, mind in rules.minds.items() if mind.sparring]


def _neglectful(rules: Rules) -> list[str]:
    """Returns the skills that neglect a layer, with any that a rule file adds."""
    return [key for key in rules.minds if key.startswith("no_")]


class _Seating:
    """Seats the trials that were asked for on one seed."""

    def __init__(self, scenario: Scenario, seed: int, asked: Collection[str]) -> None:
        self._rules, self._setup, self._seed, self._asked = scenario.rules, scenario.setup, seed, asked
        races, setup = playable_races(scenario.rules), scenario.setup
        # The races take turns in the first seat, so that no row on that seat is a row on one race.
        race = setup.race or races[seed % len(races)]
        self._usual = replace(
            scenario.script.setup, difficulty=setup.difficulty_key, start=setup.start, race=race
        )
        self._named_difficulty = [key] if (key := scenario.script.setup.difficulty) else []
        self._standard = (STANDARD,) * (setup.rival_count + 1)

    def _wants(self, *names: str) -> bool:
        return any(name in self._asked for name in (EVERY, *names))

    def among_rivals(self) -> Iterator[tuple[TrialRole, TrialGame]]:
        """Yields the trials in which every seat is a computer empire's."""
        rules, standard = self._rules, self._standard
        usual = TrialGame(self._seed, self._usual, standard)
        equal = replace(usual, settings=replace(self._usual, start=StartMode.EQUAL))
        if self._wants(Trial.CAMPAIGN):
            yield TrialRole(Trial.CAMPAIGN), usual
        if self._wants(Trial.RACES):
            yield TrialRole(Trial.RACES), equal
        for pair in (pair for pair in DUELS if self._wants(Trial.DUELS, _duel_name(*pair))):
            for seat, minds in enumerate((pair, pair[::-1])):
                duel = TrialGame(self._seed, replace(equal.settings, rivals=1), minds)
                yield TrialRole(Trial.DUELS, pair[0], seat, against=pair[1]), duel
        layers = [mind for mind in _neglectful(rules) if self._wants(Trial.LAYERS, mind)]
        exporters = [key for key, mind in rules.minds.items() if mind.exports]
        # By the seed, so that runs on different ranges of seeds can be pooled.
        seat = self._seed % len(standard)
        for trial, tried in (
            (Trial.STRATEGIES, [mind for mind in _strategies(rules) if self._wants(Trial.STRATEGIES, mind)]),
            (Trial.LAYERS, [STANDARD, *layers] if layers else []),
            (Trial.ECONOMIES, [STANDARD, *exporters] if self._wants(Trial.ECONOMIES) else []),
        ):
            for mind in tried:
                seated = (*standard[:seat], mind, *standard[seat + 1 :])
                yield TrialRole(trial, mind, seat), replace(usual, minds=seated, lapses=mind in layers)

    def in_the_first_seat(self, choices: Choices) -> Iterator[tuple[TrialRole, TrialGame]]:
        """Yields the trials of a first seat that has a person's grace."""
        if self._wants(Trial.PACE):
            paced = TrialGame(self._seed, self._usual, (IDLE, *self._standard[1:]), governed=True)
            yield TrialRole(Trial.PACE), paced
        for step, key in enumerate(self._rules.difficulties):
            rivals = replace(self._setup, difficulty=key, skill=None).rival_minds
            settings = replace(self._usual, difficulty=key)
            planned = TrialGame(self._seed, settings, (STANDARD, *rivals), graced=True)
            person = TrialGame(self._seed, settings, (IDLE, *rivals))
            is_chosen = key in (choices.difficulties or self._rules.difficulties)
            if is_chosen and self._wants(Trial.DIFFICULTY):
                yield TrialRole(Trial.DIFFICULTY, key, step=step), planned
            if is_chosen and self._wants(Trial.GUIDED):
                yield TrialRole(Trial.GUIDED, key, step=step), replace(person, governed=True)
            # The other two trials compare the difficulties, so the galaxy's own narrows only the recipes.
            if key not in (choices.difficulties or self._named_difficulty or RECIPE_WINS):
                continue
            for recipe, chosen in choices.recipes.items():
                race = chosen or self._setup.race or playable_races(self._rules)[0]
                part = TrialRole(Trial.RECIPES, recipe, step=step, against=key, race=race)
                yield part, replace(person, settings=replace(settings, race=race), recipe=recipe)
                yield replace(part, subject=STANDARD), replace(planned, settings=replace(settings, race=race))
