"""The flags that describe a galaxy, shared by every command that makes one."""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from engine.base.errors import BadData, within
from engine.base.records import replace
from engine.newgame.codes import daily_setup, read_day, setup_of
from engine.newgame.galaxy import NewGalaxy, Progress
from engine.newgame.setup import Setup, StartMode
from engine.rules.loading import changed_rules
from engine.rules.model import Rules
from engine.rules.options import all_options, option_keys
from engine.scenario.building import build
from engine.scenario.galaxy import scenario_galaxy
from engine.scenario.model import GalaxySettings
from engine.scenario.reading import Scenario, asking_for, no_scenario, read_settings
from engine.state.game import GameState
from saves.player_files import find_scenario, load_rules, load_scenario, reporting_refusals
from tui.commands.progress import progress_bar
from tui.text.galaxy_codes import today

# A file that cannot be read is a bad file, with status 1, and not wrong usage.
FILE = click.Path(readable=False, path_type=Path)

_SEEDS = 2**63
_SEED_HELP = "The same seed gives the same result."


def _any_seed() -> int:
    return secrets.randbelow(10**6)


seed_flag = click.option(
    "--seed", type=click.IntRange(0, _SEEDS - 1), default=_any_seed, metavar="N", help=_SEED_HELP
)
rules_flag = click.option(
    "--rules", "rule_file", type=FILE, metavar="FILE", help="A file of changes to the rules."
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON instead.")


def rules_from(rule_file: Path | None, options: Sequence[str] = ()) -> Rules:
    return load_rules(rule_file, options) if rule_file else changed_rules({}, options)


@dataclass(frozen=True)
class Request:
    """What the flags ask for. `file` is the scenario's, if they name one."""

    scenario: Scenario
    seed: int
    file: Path | None

    def series(self, count: int) -> Iterator["Request"]:
        """Yields the same request on one seed after another."""
        if count > 1 and self.scenario.script.setup.seed is not None:
            raise click.UsageError("the scenario fixes its seed, so it makes only one galaxy")
        return (Request(self.scenario, (self.seed + n) % _SEEDS, self.file) for n in range(count))

    def galaxy(self, progress: Progress = lambda done, steps: None) -> NewGalaxy:
        with self._blamed():
            return scenario_galaxy(self.scenario.seeded(self.seed), progress)

    def game(self, name: str) -> GameState:
        with progress_bar("Making the galaxy") as progress:
            return self.built(name, progress)

    def built(self, name: str, progress: Progress = lambda done, steps: None) -> GameState:
        with self._blamed():
            return build(self.scenario.seeded(self.seed), name, self.galaxy(progress))

    def _blamed(self) -> AbstractContextManager[None]:
        return reporting_refusals(self.file) if self.file else nullcontext()


def galaxy_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the flags, and passes what they say to it as `request`."""

    @click.option("--seed", metavar="N", help=_SEED_HELP)
    @click.option(
        "--size", metavar="S", help="small, medium (the default), large, huge, or 20 to 2000 systems."
    )
    @click.option(
        "--rivals", metavar="N", help="How many rivals, from 0 to 11; 5 by default, and 3 on a small map."
    )
    @click.option("--difficulty", metavar="D", help="easy, normal (the default), hard or brutal.")
    @click.option(
        "--skill", metavar="NAME", help="How well the rivals play: idle, novice, standard or expert."
    )
    @click.option("--race", metavar="R", help="The player's race; human by default.")
    @click.option(
        "--start",
        metavar="MODE",
        help=f"How the starts are evened out: {', '.join(StartMode)}; balanced by default.",
    )
    @rules_flag
    @click.option(
        "--scenario", metavar="NAME|FILE", help="A scenario that comes with the game, or your own file."
    )
    @click.option(
        "--option",
        "options",
        multiple=True,
        metavar="NAME",
        help=f"A ready-made change to the rules. Repeat it for several: {', '.join(all_options())}.",
    )
    @click.option("--code", metavar="CODE", help="A galaxy code, which holds the seed and all the settings.")
    @click.option("--daily", is_flag=True, help="Today's galaxy, which is the same for everyone.")
    @click.option("--day", metavar="DATE", help="The daily galaxy of another date, such as 2031-12-25.")
    @wraps(command)
    def with_request(
        rule_file: Path | None, scenario: str | None, options: tuple[str, ...], **others: Any
    ) -> None:
        flags = {key: others.pop(key) for key in GalaxySettings.__struct_fields__}
        files = {"rules": rule_file, "scenario": scenario, "option": options or None}
        if setup := _whole_setup(others.pop("code"), others.pop("daily"), others.pop("day"), flags | files):
            command(request=Request(asking_for(setup).unseeded, setup.seed, None), **others)
            return
        with as_usage(), within("option"):
            keys = option_keys(list(options))
        if file := None if scenario is None else find_scenario(scenario):
            base = load_scenario(file, keys, rule_file)
        else:
            base = no_scenario(rules_from(rule_file, keys), keys)
        with as_usage():
            asked = read_settings(base.rules, {k: _value(v) for k, v in flags.items() if v is not None})
            seed = base.asking(asked).seeded(_any_seed()).setup.seed
        command(request=Request(base.asking(replace(asked, seed=None)), seed, file), **others)

    return with_request


def _whole_setup(code: str | None, daily: bool, day: str | None, others: dict[str, Any]) -> Setup | None:
    """Returns the setup that a code or a day stands for, if the flags give one."""
    whole = {"code": code, "day": day} | ({"daily": True} if daily and day is None else {})
    given = [name for name, value in whole.items() if value is not None]
    if not given:
        return None
    if clashing := [*given[1:], *(name for name, value in others.items() if value is not None)]:
        raise click.UsageError(f"--{given[0]} holds the seed and all the settings; leave out --{clashing[0]}")
    with as_usage(), within(given[0]):
        return daily_setup(today() if day is None else read_day(day)) if code is None else setup_of(code)


@contextmanager
def as_usage() -> Iterator[None]:
    try:
        yield
    except BadData as error:
        problem = re.sub(", without quotes| in quotes", "", error.problem)
        raise click.BadParameter(problem, param_hint=f"--{error.path[0]}") from None


def _value(typed: str) -> int | str:
    """Returns a typed flag as a scenario's `[setup]` would hold it."""
    return int(typed) if re.fullmatch(r"\s*[+-]?[0-9]{1,40}\s*", typed, re.ASCII) else typed
