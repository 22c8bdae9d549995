"""`farlanes battle`: the odds of a fight in open space."""

import json
import re
from functools import partial
from pathlib import Path

import click

from engine.base.amounts import units
from engine.base.field_types import hint, normal_key
from engine.rules.fleets import UnitKind
from engine.rules.model import Rules
from engine.state.fleet import Fleet, Squad
from engine.state.war import Outcome
from engine.war.combatants import in_space
from engine.war.counters import matchups, units_of, verdict
from engine.war.odds import odds, typical_battle
from engine.war.reasons import reason_for
from tui.commands.galaxy_flags import json_flag, rules_flag, rules_from

_MOST_UNITS = 1_000_000


def _force(rules: Rules, typed: str, flag: str) -> Fleet:
    """Reads a typed force.

    A design goes by its key or its full name, in any letter case, and may be plural.
    """
    keys = {normal_key(name): key for key, design in rules.designs.items() for name in (design.name, key)}
    squads = []
    for part in filter(str.strip, typed.split(",")):
        match = re.fullmatch(r"\s*(?:([0-9]{1,9})\s*(?:[x×]\s)?)?\s*(\S.*?)\s*", part, re.DOTALL)
        assert match is not None
        count, name = int(match[1] or 1), normal_key(match[2])
        key = keys.get(name) or keys.get(name.removesuffix("s")) or keys.get(name.removesuffix("es"))
        if key is None:
            raise click.BadParameter(
                f"unknown design {match[2]!r}; {hint(name, rules.designs)}", param_hint=flag
            )
        if rules.designs[key].kind is UnitKind.TROOPS:
            raise click.BadParameter(
                f"{rules.designs[key].name} are troops, and do not fight in space", param_hint=flag
            )
        if not 1 <= count <= _MOST_UNITS:
            raise click.BadParameter(
                f"expected 1 to {_MOST_UNITS:,} of a design, found {count}", param_hint=flag
            )
        squads.append(Squad(key, count))
    if not squads:
        raise click.BadParameter('expected a force such as "3 Crete, 2 Phalanx"', param_hint=flag)
    return Fleet(0, 0, tuple(squads))


@click.command()
@click.option(
    "--attacker", required=True, metavar="FORCE", help='The attacking units, such as "3 Crete, 2 Phalanx".'
)
@click.option(
    "--defender", required=True, metavar="FORCE", help="The defending units, written in the same way."
)
@click.option(
    "--trials",
    type=click.IntRange(1, 1_000_000),
    default=2000,
    metavar="N",
    help="How many battles to fight; 2000 by default.",
)
@click.option(
    "--seed", type=click.IntRange(min=0), default=0, metavar="N", help="The same seed gives the same result."
)
@rules_flag
@json_flag
def battle(
    attacker: str, defender: str, trials: int, seed: int, rule_file: Path | None, as_json: bool
) -> None:
    """Print the odds of a battle in open space, with both sides in the steady stance."""
    rules = rules_from(rule_file)
    one, other = _force(rules, attacker, "--attacker"), _force(rules, defender, "--defender")
    ours, theirs = (
        partial(in_space, rules.designs, one, 0, True),
        partial(in_space, rules.designs, other, 1, True),
    )
    found = odds(rules, ours, theirs, trials, seed)
    shares = {"attacker": found.won / trials, "defender": found.lost / trials, "draw": found.drawn / trials}
    if as_json:
        click.echo(json.dumps(shares))
        return
    for side, losses in (("attacker", found.our_losses), ("defender", found.their_losses)):
        click.echo(f"The {side} wins {shares[side]:.1%}, and loses units worth {units(losses)} on average.")
    click.echo(f"Neither wins {shares['draw']:.1%}.")
    for side, fleet, foe in (("attacker", one, other), ("defender", other, one)):
        matched = matchups(rules.war, units_of(rules, fleet.squads), units_of(rules, foe.squads))
        if words := verdict(matched, examples=True):
            click.echo(f"The {side}, at equal cost: {words}")
    counts = {Outcome.WON: found.won, Outcome.LOST: found.lost, Outcome.DRAWN: found.drawn}
    typical = typical_battle(rules, ours, theirs, max(counts, key=counts.__getitem__), seed)
    if typical and (reason := reason_for(rules.war, typical)):
        click.echo(f"A typical report for the attacker: {reason.text}")
