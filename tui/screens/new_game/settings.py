"""The rows of the form. Each knows the forms that it can lead to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import get_args

from engine.base.errors import BadData, Refused
from engine.base.field_types import Seed
from engine.newgame.codes import code_of, daily_setup, day_of, setup_of
from engine.newgame.setup import StartMode, playable_races
from engine.rules.galaxy import FEWEST_SYSTEMS, MOST_SYSTEMS, Size
from engine.rules.options import all_options
from engine.rules.wording import neighbourhood_text
from engine.state.game import MOST_EMPIRES
from saves import folder
from tui.dialogs.menu import Choice
from tui.screens.new_game.form import Form, fresh_seed
from tui.text.difficulties import head_start_text, skills_text
from tui.text.galaxy_codes import today
from tui.text.typed_numbers import read_number

STARTS = {
    StartMode.BALANCED: "The stars near each home are worth a set sum, its constant. Rivals differ by race.",
    StartMode.EQUAL: "As balanced, but every rival has the same constant and skill, and no head start.",
    StartMode.RANDOM: "No balancing: each empire gets whatever the dice give.",
    StartMode.SHELLS: "The whole map is balanced, in rings around each home.",
}
SKILLS = {
    "idle": "Rivals give no orders at all.",
    "novice": "Rivals are slow, neglect their sliders and kitchens, and go to war late.",
    "standard": "Rivals play every part of the game.",
    "expert": "Rivals look ahead, invest better, and strike when you are weakest.",
}

# By group of options, its row's label and what the usual level means.
GROUPS = {
    "rivers": ("Rivers", "A river runs down the Store's column, on the planets that have one."),
    "mountains": ("Mountains", "How many mountains there are. They hold the smithore."),
    "peaks": ("Peaks", "How high the mountains are. Each peak yields more smithore."),
    "desert": ("Desert", "Desert grows no food, and gives the most energy."),
    "blooms": ("Blooms", "Crystite lies in blooms. An assay's odds are exact, whatever their size."),
    "mule_ore": ("MULE ore", "How much smithore the Store builds a MULE from."),
    "mule_time": ("MULE time", "The MULEs that the Store begins on one turn are ready on the next."),
}
# By the option that switches it off, each way's label and what it is.
WAYS = {
    "no_census_victory": ("Win by Census", "Hold most of the galaxy's people."),
    "no_council_victory": ("Win by the Council", "Be elected ruler of the galaxy."),
    "no_beacon_victory": ("Win by the Beacon", "Build the Beacon, and keep it lit."),
}


@dataclass(frozen=True)
class Setting:
    """The arrows lead to `before` and `after`. It is typed if it can `read`, or else has `choices`."""

    label: str
    value: str
    about: str
    before: Callable[[], Form] | None = None
    after: Callable[[], Form] | None = None
    choices: tuple[Choice[Form], ...] = ()
    read: Callable[[str], Form] | None = None  # raises Refused or FileProblem
    typed: str = ""
    on: bool | None = None  # for a rule option
    sampled: bool = False  # it is shown on a sample map


def settings(form: Form) -> list[Setting]:
    return [
        _name(form),
        _race(form),
        _size(form),
        _rivals(form),
        _difficulty(form),
        _skill(form),
        _start(form),
        _seed(form),
        code_row(form),
        _daily(form),
    ]


def makeup(form: Form) -> Iterator[Setting]:
    """Yields a row for each group of options that are levels of one thing."""
    for group, (label, usual) in GROUPS.items():
        levels = {key: option for key, option in all_options().items() if option.group == group}
        without = replace(form, options=form.options - levels.keys())
        choices = [Choice(without, "Usual", "", usual)]
        choices += [Choice(without.toggled(key), o.level or o.name, "", o.about) for key, o in levels.items()]
        chosen = next((place for place, key in enumerate(levels, 1) if key in form.options), 0)
        yield replace(_one_of(label, choices, chosen), sampled=True)


def ways_to_win(form: Form) -> Iterator[Setting]:
    for key, (label, about) in WAYS.items():
        toggled = _to(form.toggled(key))
        about += " The best score on the last turn wins in any case."
        yield Setting(label, "", about, toggled, toggled, on=key not in form.options)


def options(form: Form) -> Iterator[Setting]:
    offered = all_options()
    for key, option in offered.items():
        if option.group in GROUPS or key in WAYS:
            continue
        rivals = [o.name for o in offered.values() if o is not option and o.group and o.group == option.group]
        about = f"Rule option. {option.about}" + f" Excludes {', '.join(rivals)}." * bool(rivals)
        toggled = form.toggled(key)
        yield Setting(option.name, "", about, _to(toggled), _to(toggled), on=key in form.options)


def _to(form: Form) -> Callable[[], Form]:
    return lambda: form


def _one_of(label: str, choices: list[Choice[Form]], index: int) -> Setting:
    before, after = (_to(choices[(index + step) % len(choices)].value) for step in (-1, 1))
    chosen = choices[index]
    return Setting(label, str(chosen.label), str(chosen.description), before, after, tuple(choices))


def _name(form: Form) -> Setting:
    def read(text: str) -> Form:
        folder.check_free(name := folder.clean_name(text))
        return replace(form, name=name)

    return Setting("Name", form.name, "What the campaign is saved as.", read=read, typed=form.name)


def _race(form: Form) -> Setting:
    rules = form.setup.rules
    keys = playable_races(rules)
    choices = [
        Choice(replace(form, race=key), rules.races[key].name, "", rules.races[key].about) for key in keys
    ]
    about = "Each race has its own tastes in planets, so the same system is worth more to one than another."
    return replace(_one_of("Race", choices, keys.index(form.race or keys[0])), about=about)


def _size(form: Form) -> Setting:
    size, sizes = form.setup.size, form.setup.rules.galaxy.sizes
    names = {systems: name for name, systems in sizes.items()}

    def read(text: str) -> Form:
        return replace(form, systems=sizes.get(text.lower()) or read_number(get_args(Size)[1], text))

    return Setting(
        "Size",
        f"{names[size].capitalize()}, {size:,}" if size in names else f"{size:,}",
        f"How many systems: {', '.join(sizes)}, or type any number from {FEWEST_SYSTEMS} to {MOST_SYSTEMS}.",
        _to(replace(form, systems=max((n for n in names if n < size), default=max(names)))),
        _to(replace(form, systems=min((n for n in names if n > size), default=min(names)))),
        read=read,
        typed=str(size),
    )


def _rivals(form: Form) -> Setting:
    about = "How many other empires start in the galaxy."
    choices = [Choice(replace(form, rivals=n), str(n or "None"), "", about) for n in range(MOST_EMPIRES)]
    return _one_of("Rivals", choices, form.setup.rival_count)


def _difficulty(form: Form) -> Setting:
    levels, choices = form.setup.rules.difficulties, []
    for key, level in levels.items():
        setup = (chosen := replace(form, difficulty=key)).setup
        ahead = head_start_text(setup.head_start) if setup.rival_count else ""
        about = f"Rivals: {skills_text(setup)}" + f", each {ahead} ahead" * bool(ahead)
        about += f". {neighbourhood_text(level)}"
        choices.append(Choice(chosen, level.name, description=about))
    return _one_of("Difficulty", choices, list(levels).index(form.difficulty))


def _skill(form: Form) -> Setting:
    """Returns the skill's row.

    The one that suits the difficulty, or its mix, is left unset, and so goes on following it.
    """
    minds, unset, choices = form.setup.rules.minds, replace(form, skill=None), {}
    fair = "No skill gets a bonus or sees through the fog."
    # A typed code may hold a skill that is otherwise only for simulations.
    coded = (
        {form.skill: "Rivals follow a sparring strategy."} if form.skill and form.skill not in SKILLS else {}
    )
    for key, about in (SKILLS | coded).items():
        skill = replace(form, skill=key).setup.chosen_skill
        choices[skill] = Choice(
            replace(form, skill=skill), minds[key].name, "default" * (skill is None), f"{about} {fair}"
        )
    if None not in choices:
        about = f"As the difficulty has it: {skills_text(unset.setup)}. {fair}"
        choices[None] = Choice(unset, "Mixed", "default", about)
    return _one_of("Skill", list(choices.values()), list(choices).index(form.setup.chosen_skill))


def _start(form: Form) -> Setting:
    choices = [Choice(replace(form, start=mode), mode.capitalize(), "", STARTS[mode]) for mode in StartMode]
    return _one_of("Start", choices, list(StartMode).index(form.start))


def _seed(form: Form) -> Setting:
    def read(text: str) -> Form:
        return replace(form, seed=read_number(get_args(Seed)[1], text))

    def reroll() -> Form:
        return replace(form, seed=fresh_seed())

    about = "The same seed and settings give the same galaxy. Type one, or roll another."
    return Setting("Seed", str(form.seed), about, reroll, reroll, read=read, typed=str(form.seed))


def code_row(form: Form) -> Setting:
    def read(text: str) -> Form:
        try:
            return form.taking(setup_of(text))
        except BadData as error:
            raise Refused(f"{error.problem[0].upper()}{error.problem[1:]}.") from None

    code = code_of(form.setup)
    assert code is not None  # the form sets nothing that a code cannot hold
    about = f"Give a friend {code} to play this galaxy with these settings, or type theirs."
    return Setting("Code", code, about, read=read)


def _daily(form: Form) -> Setting:
    """Returns the daily galaxy's row. The arrows go through the days up to today, and then to none."""
    now, day = today(), day_of(form.setup)

    def on(other: date) -> Callable[[], Form]:
        return lambda: form.taking(daily_setup(other))

    about = "Everyone has the same galaxy and race for a day. If you change a setting, it is no longer that."
    if day is None:
        return Setting("Daily", "No", about, on(now), on(now))
    after = on(day + timedelta(1)) if day < now else lambda: Form(form.name)
    return Setting("Daily", "Today" if day == now else day.isoformat(), about, on(day - timedelta(1)), after)
