"""Galaxy codes, which hold a seed and all the settings, and the daily galaxy."""

from collections.abc import Sequence
from datetime import date

from engine.base.errors import BadData, require
from engine.base.typed_codes import read_code, write_code
from engine.newgame.setup import Setup, StartMode, playable_races
from engine.rules.galaxy import FEWEST_SYSTEMS, MOST_SYSTEMS
from engine.rules.loading import default_rules, rules_with_options
from engine.rules.options import all_options, option_keys
from engine.state.game import MOST_EMPIRES

_SEEDS = 2**63
_UNKNOWN = "it names a setting that this version of the game does not have"


def _choices() -> list[tuple[Sequence[object], int]]:
    """Returns each setting's values, with the room that a code keeps for them.

    A code names a value by its place, so a new one goes after the others.
    """
    rules = default_rules()
    return [
        (range(MOST_EMPIRES), 12),
        (playable_races(rules), 12),
        (list(rules.difficulties), 6),
        ([None, *rules.minds], 32),
        (list(StartMode), 6),
    ]


def _sizes() -> list[int]:
    """Returns the sizes of galaxy, the commonest first, since those make the shortest codes."""
    named = default_rules().galaxy.sizes
    return [named["medium"], *named.values(), *range(FEWEST_SYSTEMS, MOST_SYSTEMS + 1)]


def code_of(setup: Setup) -> str | None:
    """Returns the code of a setup, or None if a file has changed more than a code can hold."""
    if setup.rival_races or setup.rules != rules_with_options(setup.options):
        return None
    values = (
        setup.rival_count,
        setup.race or playable_races(setup.rules)[0],
        setup.difficulty_key,
        setup.chosen_skill,
        setup.start,
    )
    packed = _sizes().index(setup.size)
    for value, (choices, room) in reversed(list(zip(values, _choices(), strict=True))):
        packed = packed * room + choices.index(value)
    picked = [place for place, key in enumerate(all_options()) if key in setup.options]
    gaps = [place - before - 1 for before, place in zip([-1, *picked], picked, strict=False)]
    return write_code([setup.seed, packed, *gaps])


def setup_of(code: str) -> Setup:
    """Returns the setup that a typed code holds. Raises BadData."""
    numbers = read_code(code)
    require(len(numbers) >= 2 and numbers[0] < _SEEDS, "this is not the code of a galaxy")
    seed, packed, *gaps = numbers
    places = []
    for choices, room in _choices():
        packed, place = divmod(packed, room)
        require(place < len(choices), _UNKNOWN)
        places.append(place)
    rivals, race, difficulty, skill, start = places
    offered, picked = list(all_options()), [sum(gaps[: n + 1]) + n for n in range(len(gaps))]
    require(packed < len(_sizes()) and all(place < len(offered) for place in picked), _UNKNOWN)
    options = frozenset(option_keys([offered[place] for place in picked]))
    rules = rules_with_options(options)
    return Setup(
        rules,
        seed,
        _sizes()[packed],
        rivals,
        playable_races(rules)[race],
        list(rules.difficulties)[difficulty],
        list(StartMode)[start],
        skill=[None, *rules.minds][skill],
        options=options,
    )


def daily_setup(day: date) -> Setup:
    """Returns a day's galaxy. Its seed spells the date, the races take turns, and the rest is as usual."""
    rules = default_rules()
    races, seed = playable_races(rules), day.year * 10_000 + day.month * 100 + day.day
    return Setup(rules, seed, race=races[day.toordinal() % len(races)])


def day_of(setup: Setup) -> date | None:
    """Returns the day whose galaxy this is, if it is one, however its settings were chosen."""
    year, rest = divmod(setup.seed, 10_000)
    if not 1000 <= year <= date.max.year:  # a shorter seed is no date to the eye
        return None
    try:
        day = date(year, *divmod(rest, 100))
    except ValueError:
        return None
    return day if code_of(setup) == code_of(daily_setup(day)) else None


def read_day(typed: object) -> date:
    """Returns a date, given one or its text. Raises BadData."""
    try:
        day = typed if isinstance(typed, date) else date.fromisoformat(str(typed).strip())
    except ValueError:
        day = date.min
    if day.year < 1000:
        raise BadData("expected a date such as 2031-12-25")
    return date(day.year, day.month, day.day)
