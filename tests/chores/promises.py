"""All that scripts and settings files may rely on, one line for each promise.

`./run promises` adds the new ones to promises.txt. No line ever leaves that file.
"""

import inspect
import json
import os
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

import click
import msgspec

import engine
import saves
from engine.api.game import Game
from engine.base.records import Record, replace
from engine.campaign import Campaign
from engine.colonies.lean_seasons import announced
from engine.orders.catalogue import order_kinds
from engine.simulation.audited_games import Crash
from engine.state.colony import Auction
from engine.state.deals import Offer
from engine.state.relations import Bargain
from engine.turn.phases import end_turn
from saves import folder
from tests.builders.commands import farlanes
from tests.builders.manual import ROOT
from tui.cli import main
from tui.keys.table import ACTIONS

PINNED = Path(__file__).parents[1] / "promises.txt"
# Tables whose keys are the rules' or the campaign's names.
_BY_NAME = {"stock", "made", "shares", "units", "prices", "standing_orders", "scores", "left"}
_INTERNAL = {"readings", "parts"}  # of a simulated game
# These can be spelt, but are always overwritten or refused.
_WITHOUT_EFFECT = {
    "order govern.layers = diplomacy",
    *(f"order shape_design.design.{field}" for field in ("about", "race", "seat")),
}
_WHAT_IF = 'stock = { ore = 1 }\nregions = [{ name = "mill", needs = { ore = 2 } }]'


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


def offered(scratch):
    return {*names(), *flags(), *orders(), *actions(), *json_keys(scratch)}


def names():
    for package in (engine, saves):
        for name in package.__all__:
            yield from _named(f"{package.__name__}.{name}", getattr(package, name))


def _named(name, thing):
    if not inspect.isclass(thing):
        yield f"python {name}"
        for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
            bare = parameter.replace(annotation=parameter.empty)
            where = "by keyword" if parameter.kind >= parameter.KEYWORD_ONLY else f"at {place}"
            yield f"python {name}({bare}) {where}"
    elif issubclass(thing, Exception):
        yield f"python {name} extends {thing.__base__.__name__}"
    else:
        for key in (key for key in dir(thing) if not key.startswith("_")):
            yield from _named(f"{name}.{key}", getattr(thing, key))


def commands(command=main, name="farlanes"):
    yield name, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for inner in command.list_commands(context):
            yield from commands(command.get_command(context, inner), f"{name} {inner}")


def flags():
    for name, command in commands():
        yield f"command {name}"
        for parameter in command.params:
            is_option = isinstance(parameter, click.Option)
            value = " VALUE" * (is_option and not parameter.is_flag) + "..." * parameter.multiple
            for word in [*parameter.opts, *parameter.secondary_opts] if is_option else ["ARGUMENT"]:
                yield f"command {name} {word}{value}{' required' * parameter.required}"


def orders():
    for name, kind in order_kinds().items():
        yield f"order {name}"
        yield from (line for line in _fields(f"order {name}", kind) if line not in _WITHOUT_EFFECT)


def actions():
    return (f"action {name}" for name, action in ACTIONS.items() if not action.is_fixed)


def _fields(path, annotation):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        yield from (f"{path} = {word}" for word in arguments)
    elif origin:
        for argument in () if origin is Annotated else arguments:
            yield from _fields(path, argument)
    elif inspect.isclass(annotation) and issubclass(annotation, Enum):
        yield from (f"{path} = {member.value}" for member in annotation)
    elif inspect.isclass(annotation) and issubclass(annotation, Record):
        hints = get_type_hints(annotation, include_extras=True)
        for field in msgspec.structs.fields(annotation):
            yield f"{path}.{field.name}{' required' * field.required}"
            yield from _fields(f"{path}.{field.name}", hints[field.name])


def json_keys(scratch):
    folder.save(game := _eventful_game(), save := scratch / "eventful.toml")
    (what_if := scratch / "what-if.toml").write_text(_WHAT_IF, encoding="utf-8")
    small = ["--seed", 1, "--size", "small"]
    for command, arguments in {
        "report": [save],
        "solve": [what_if],
        "battle": ["--attacker", "Crete", "--defender", "Crete", "--trials", 1],
        "simulate": [*small, "--turns", 1],
        "generate surface": ["--seed", 1],
        "generate galaxy": small,
        "generate foods": ["--seed", 1, "--count", 5],
    }.items():
        printed = json.loads(farlanes(*command.split(), *arguments, "--json").stdout)
        if command == "simulate":
            del printed["run"]  # internal, like the keys below
        for outcome in printed["games"] if command == "simulate" else ():
            outcome["crash"] = msgspec.to_builtins(Crash(1, ""))
            for key in _INTERNAL:
                del outcome[key]
        yield from _keys(f"json {command}: ", printed)
    # The late game may have no lane left to explore.
    early = json.loads(farlanes("report", ROOT / "saves/samples/early.toml", "--json").stdout)
    yield from _keys("json report: systems.", [{"unexplored": s["unexplored"]} for s in early["systems"]])
    yield from _keys("json forecast: ", Game(Campaign(game)).forecast())
    yield from _keys("json stakes: ", Game(Campaign(game)).stakes())
    home = game.empires[0].colonies[0]
    paybacks = Game(Campaign(game)).mule_paybacks(home.system, home.sites[0].planet, "3,4")
    yield from _keys("json mule_paybacks: ", paybacks, by_name=True)
    yield from _keys("json best_moves: ", Game(Campaign(game)).best_moves(home.system, home.sites[0].planet))
    yield from _keys("json free_plots: ", Game(Campaign(game)).free_plots())


def _keys(path, value, by_name=False):
    if isinstance(value, list):
        for item in value:
            yield from _keys(path, item)
    elif isinstance(value, dict) and path.count("variants") < 2:
        for key, item in value.items():
            yield (inner := path + ("*" if by_name else key))
            yield from _keys(f"{inner}.", item, not by_name and key in _BY_NAME)


def _eventful_game():
    """One in which no part of the report is empty or null."""
    game = folder.load(ROOT / "saves/samples/late.toml")
    game = end_turn(
        replace(game, rules=replace(game.rules, victory=replace(game.rules.victory, last_turn=1)))
    )
    player, (home, *others) = game.empires[0], game.empires[0].colonies
    site = home.sites[0]
    home = replace(home, auction=Auction(site.planet, site.plots.index(".")))
    bargain = Bargain(0, "food", 1, 100)
    relations = [
        replace(r, deal=Offer(r.b, bargain.terms_for(r.b))) if r.a == 0 else r for r in game.relations
    ]
    lean = next(turn for turn in range(game.turn, 1000) if announced(game.rules, game.seed, turn))
    game = replace(game, turn=lean, relations=tuple(relations))
    # One colony is given up, so that some charted system is free to settle.
    return game.with_empire(replace(player, colonies=(home, *others[:-1])))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["FARLANES_HOME"] = scratch
        PINNED.write_text("\n".join(sorted(pinned() | offered(Path(scratch)))) + "\n", encoding="utf-8")
