"""The sparring recipes play through the public API."""

import ast
import sys
from pathlib import Path

import pytest

import engine
import sparring
from sparring.recipes import RECIPES
from sparring.seat import Seat


def test_the_recipes_use_only_the_public_api():
    sources = [path.read_text(encoding="utf-8") for path in Path(sparring.__file__).parent.rglob("*.py")]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    modules |= {node.module.split(".")[0] + "." for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name for name in modules if name.strip(".") not in sys.stdlib_module_names} == {
        "engine",
        "sparring.",
    }
    reads = [(ast.unparse(node.value), node.attr) for node in nodes if isinstance(node, ast.Attribute)]
    assert {name for owner, name in reads if owner == "engine"} <= set(engine.__all__)
    assert {owner for owner, name in reads if name.startswith("_")} == {"self"}


@pytest.mark.slow
def test_the_light_recipe_gathers_its_own_designs_and_troops_in_one_stack():
    game = engine.new_game("Bout", seed=1, size=20, rivals=1, skill="idle", difficulty="easy", race="human")
    seat, player = Seat(game), RECIPES["light"]()
    while seat.turn < 36:
        player(seat)
        game.end_turn()
        seat.look()
    keys = {offer["name"]: offer["plan"].get("what") for offer in game.offers(min(seat.colonies))}
    stack = max(seat.view["fleets"], key=lambda fleet: fleet["strength"])
    assert {keys["Wall"], keys["Gun"]} <= stack["units"].keys()
    assert stack["troop_strength"]
