import json
import re
from pathlib import Path

import msgspec
import pytest

from engine.base.records import tag_of
from engine.orders.catalogue import order_kinds
from saves import folder
from tests.builders.commands import farlanes
from tests.builders.manual import examples

ROOT = Path(__file__).parents[3]
(EXAMPLE,) = examples("orders.md", "toml")


@pytest.fixture
def save():
    return Path(farlanes("new", "Demo", "--scenario", "worked_opening").stdout.strip())


@pytest.fixture
def file(tmp_path):
    def write(text):
        (path := tmp_path / "orders.toml").write_text(text, encoding="utf-8")
        return path

    return write


def report():
    return json.loads(farlanes("report", "Demo", "--json").stdout)


def test_the_catalogue_has_every_order_in_the_source():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "engine").rglob("*.py"))
    classes = re.findall(r"^class (\w+)\((\w+)", source, re.MULTILINE)
    family = {"Order"}
    while more := {name for name, base in classes if base in family} - family:
        family |= more
    assert set(order_kinds()) == {tag_of(name) for name in family - {base for _, base in classes}}


def test_the_manual_lists_every_order_with_its_fields():
    table = (ROOT / "docs/orders.md").read_text(encoding="utf-8").partition("## The orders")[2]
    assert dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", table, re.MULTILINE)) == {
        name: ", ".join(
            f"`{f.name}`" if f.required else f"[`{f.name}`]" for f in msgspec.structs.fields(kind)
        )
        for name, kind in order_kinds().items()
    }


def test_the_manuals_example_is_given_and_the_turn_ends(save, file):
    assert "an order file with 3 orders" in farlanes("check", file(EXAMPLE)).stdout
    assert farlanes("turn", "Demo", "--orders", file(EXAMPLE)).exit_code == 0
    after = report()
    assert after["turn"] == 2 and after["colonies"][0]["shares"]["research"] == 40
    assert after["standing_orders"]["food"]["most_price"] == 2.5


def test_the_report_has_the_numbers_that_orders_take(save, file):
    farlanes("turn", "Demo", "--turns", 0, "--orders", file(EXAMPLE))
    before = report()
    home, fleet, project = before["colonies"][0], before["fleets"][0], before["projects"][0]
    orders = f"""orders = [
        {{ order = "cancel_project", project = {project["id"]} }},
        {{ order = "patrol", fleet = {fleet["id"]}, system = {home["system"]} }},
        {{ order = "rename", system = " {home["name"].upper()}", name = "Hearth" }},
        {{ order = "Set Shares", systems = ["hearth"], weights = {{ research = 1 }} }},
    ]"""
    assert farlanes("turn", "Demo", "--turns", 0, "--orders", file(orders)).stderr == ""
    after = report()
    assert after["projects"] == [] and after["fleets"][0]["task"] == "patrol"
    assert after["colonies"][0]["shares"]["research"] == 100
    assert [empire["seat"] for empire in after["empires"]] == [0]


@pytest.mark.parametrize(
    ("bad", "said"),
    [
        ('order = "set_shaer"', "order 4: unknown order 'set_shaer'; did you mean 'set_share'?"),
        ("fleet = 1", "order 4: the key 'order' is missing"),
        ('order = "wake"\nflet = 1', "order 4 (wake): unknown key 'flet'; did you mean 'fleet'?"),
        ('order = "cancel_project"\nproject = 99', "order 4 (cancel_project) is refused: There is no such"),
        ('order = "bid"\nsystem = 1999\ncredits = 1', "order 4 (bid): system: you know no system 1999"),
        ('order = "declare_war"\nother = "Sarn"', "order 4 (declare_war): other: you know no empire 'Sarn'"),
        ('order = "add_project"\nqueue = 3\nplan = {}', "order 4 (add_project): queue: expected a table"),
    ],
)
def test_one_bad_order_is_named_and_none_is_given(save, file, bad, said):
    before = save.read_bytes()
    result = farlanes("turn", "Demo", "--orders", file(f"{EXAMPLE}[[orders]]\n{bad}"))
    assert result.exit_code == 1 and said in result.stderr
    assert save.read_bytes() == before


def test_an_unexplored_system_cannot_be_named(save, file):
    game = folder.load(save)
    far = max(set(range(len(game.galaxy.systems))) - game.empires[0].explored)
    for typed in (far, f'"{game.galaxy.systems[far].name}"'):
        orders = file(f'[[orders]]\norder = "move_fleet"\nfleet = 1\nsystem = {typed}')
        assert "you know no system" in farlanes("turn", "Demo", "--orders", orders).stderr


def test_check_finds_a_misspelt_order_file(file):
    assert "did you mean 'orders'?" in farlanes("check", file('[[order]]\norder = "wake"')).stderr
    assert "order 1 (wake): the key 'fleet'" in farlanes("check", file('[[orders]]\norder = "wake"')).stderr


def test_auto_plays_better_than_doing_nothing(save):
    farlanes("new", "Idle", "--scenario", "worked_opening")
    farlanes("turn", "Idle", "--turns", 15)
    farlanes("turn", "Demo", "--turns", 15, "--auto")
    assert report()["score"] > json.loads(farlanes("report", "Idle", "--json").stdout)["score"]


@pytest.mark.parametrize("text", ["", "# nothing today\n", "orders = []"])
def test_a_file_without_orders_is_said_to_be_so_and_the_turn_ends(save, file, text):
    result = farlanes("turn", "Demo", "--orders", file(text))
    assert (result.exit_code, report()["turn"]) == (0, 2)
    assert result.stderr == f"{file(text)} holds no orders.\n"
