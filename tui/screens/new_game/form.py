"""What the player has chosen so far."""

import secrets
from dataclasses import dataclass, field, replace
from itertools import count

from engine.newgame.setup import Setup, StartMode
from engine.rules.loading import rules_with_options
from engine.rules.options import all_options
from saves import folder


def fresh_seed() -> int:
    return secrets.randbelow(10**6)


def free_name(stem: str = "Campaign") -> str:
    taken = {saved.name.casefold() for saved in folder.campaigns()}
    return next(name for name in (f"{stem} {n}" for n in count(1)) if name.casefold() not in taken)


@dataclass(frozen=True)
class Form:
    """What is None follows the rules' default, as the rivals follow the size."""

    name: str = field(default_factory=free_name)
    seed: int = field(default_factory=fresh_seed)
    systems: int | None = None
    rivals: int | None = None
    race: str | None = None
    difficulty: str = "normal"
    skill: str | None = None
    start: StartMode = StartMode.BALANCED
    options: frozenset[str] = frozenset()

    @property
    def setup(self) -> Setup:
        rules = rules_with_options(self.options)
        return Setup(
            rules,
            self.seed,
            self.systems,
            self.rivals,
            self.race,
            self.difficulty,
            self.start,
            skill=self.skill,
            options=self.options,
        )

    def taking(self, setup: Setup) -> "Form":
        """Returns the form with every setting of a code or a day, under its own name."""
        return Form(
            self.name,
            setup.seed,
            setup.systems,
            setup.rivals,
            setup.race,
            setup.difficulty_key,
            setup.skill,
            setup.start,
            setup.options,
        )

    def toggled(self, key: str) -> "Form":
        """Switches an option. Turning one on turns off the others of its group."""
        if key in self.options:
            return replace(self, options=self.options - {key})
        offered = all_options()
        group = offered[key].group
        kept = (other for other in self.options if group is None or offered[other].group != group)
        return replace(self, options=frozenset({key, *kept}))
