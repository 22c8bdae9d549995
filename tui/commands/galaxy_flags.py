"""The flags that describe a galaxy, shared by every command that makes one."""

import secrets
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from engine.errors import BadData
from engine.rules.galaxy import FEWEST_SYSTEMS, MOST_SYSTEMS
from engine.rules.loading import changed_rules
from engine.rules.model import Rules
from engine.rules.options import all_options, option_keys
from engine.setup import Setup
from saves.typed import load_rules

# A file that cannot be read is a bad file, with status 1, and not wrong usage.
FILE = click.Path(readable=False, path_type=Path)

seed_flag = click.option(
    "--seed",
    type=click.IntRange(0, 2**63 - 1),
    default=lambda: secrets.randbelow(10**6),
    metavar="N",
    help="The same seed gives the same result.",
)
rules_flag = click.option(
    "--rules", "rule_file", type=FILE, metavar="FILE", help="A file of changes to the rules."
)


def galaxy_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the flags, and passes what they say to it as `setup`."""

    @seed_flag
    @click.option(
        "--size", default="medium", help="small, medium (the default), large, huge, or a number of systems."
    )
    @rules_flag
    @click.option(
        "--option", "options", multiple=True, metavar="NAME", help=f"Repeatable: {', '.join(all_options())}."
    )
    @wraps(command)
    def with_setup(
        seed: int, size: str, rule_file: Path | None, options: tuple[str, ...], **others: Any
    ) -> None:
        keys = _options(options)
        rules = load_rules(rule_file, keys) if rule_file else changed_rules({}, keys)
        command(setup=Setup(rules, seed, _systems(rules, size)), **others)

    return with_setup


def _options(typed: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return option_keys(list(typed))
    except BadData as error:
        raise click.BadParameter(error.problem, param_hint="--option") from None


def _systems(rules: Rules, size: str) -> int:
    sizes, typed = rules.galaxy.sizes, size.strip().lower()
    if typed in sizes:
        return sizes[typed]
    if typed.isdecimal() and len(typed) < 10 and FEWEST_SYSTEMS <= int(typed) <= MOST_SYSTEMS:
        return int(typed)
    wanted = f"{', '.join(sizes)}, or a number from {FEWEST_SYSTEMS} to {MOST_SYSTEMS}"
    raise click.BadParameter(f"expected {wanted}, found {size!r}", param_hint="--size")
