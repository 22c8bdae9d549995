"""The rows of the form. Each knows the forms that it can lead to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import get_args

from engine.base.field_types import Seed
from engine.newgame.setup import StartMode, playable_races
from engine.rules.galaxy import FEWEST_SYSTEMS, MOST_SYSTEMS, Size
from engine.rules.options import all_options
from engine.state.game import MOST_EMPIRES
from saves import folder
from tui.dialogs.menu import Choice
from tui.screens.new_game.form import Form, fresh_seed
from tui.text.typed_numbers import read_number

STARTS = {
    StartMode.BALANCED: "The stars near each home are worth a set sum, its constant. Rivals differ by race.",
    StartMode.EQUAL: "As balanced, but every rival has the same constant.",
    StartMode.RANDOM: "No balancing: each empire gets whatever the dice give.",
    StartMode.SHELLS: "The whole map is balanced, in rings around each home.",
}
SKILLS = {
    "idle": "Rivals give no orders at all.",
    "novice": "Rivals are slow, neglect their sliders and kitchens, and go to war late.",
    "standard": "Rivals play every part of the game.",
    "expert": "Rivals replan every turn, corner the Store, and strike early.",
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
    ]


def options(form: Form) -> Iterator[Setting]:
    offered = all_options()
    for key, option in offered.items():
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
    levels = form.setup.rules.difficulties
    choices = [
        Choice(
            replace(form, difficulty=key),
            level.name,
            description=f"Your constant is {level.player}, and your rivals' is about {level.rivals}. "
            "It is what the systems near a home are worth in all.",
        )
        for key, level in levels.items()
    ]
    return _one_of("Difficulty", choices, list(levels).index(form.difficulty))


def _skill(form: Form) -> Setting:
    """Returns the skill's row.

    The one that suits the difficulty is left unset, and so goes on following it.
    """
    minds, usual = form.setup.rules.minds, replace(form, skill=None).setup.rival_mind
    choices = [
        Choice(
            replace(form, skill=None if key == usual else key),
            minds[key].name,
            "default" * (key == usual),
            f"{about} No skill gets a bonus or sees through the fog.",
        )
        for key, about in SKILLS.items()
    ]
    return _one_of("Skill", choices, list(SKILLS).index(form.setup.rival_mind))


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
