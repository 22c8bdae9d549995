import json
from pathlib import Path

import pytest

from engine.campaign import Campaign
from engine.orders.plots import ClaimPlot, PlaceMule
from engine.orders.projects import AddProject
from engine.state.projects import Plan, ProjectKind, Queue
from saves import folder
from tests.builders.commands import farlanes
from tests.builders.manual import examples
from tests.builders.playing import playing

ALLOY, TOWER, MILL = examples("modding.md", "toml")


@pytest.fixture
def typed(tmp_path):
    def write(text, encoding="utf-8"):
        (path := tmp_path / "typed.toml").write_text(text, encoding=encoding)
        return path

    return write


def what_if(stock, *regions):
    return f"stock = {{ {stock} }}\n" + "".join(
        f"[[regions]]\nname = 'r'\nneeds = {{ {r} }}\n" for r in regions
    )


def solved(path, *flags):
    return json.loads(farlanes("solve", path, "--json", *flags).stdout)


def started(*flags):
    return folder.load(Path(farlanes("new", "Forge", "--seed", 1, "--size", "small", *flags).stdout.strip()))


@pytest.mark.parametrize(
    ("text", "classic", "exact"),
    [
        (what_if("A=4, B=12", "A=10, B=10", "B=10"), [0.4, 0.6], [0.4, 0.8]),
        (MILL, [0.5, 0.75], [0.5, 1]),
        (what_if("A=2, B=8, C=12", "A=10, B=10", "B=10, C=10", "C=10"), [0.2, 0.4, 0.6], [0.2, 0.6, 0.6]),
    ],
)
def test_solve_gives_the_classic_and_the_exact_rates(typed, text, classic, exact):
    assert solved(typed(text), "--classic")["rates"] == classic
    assert solved(typed(text))["rates"] == exact


def test_solve_prints_the_table_in_the_manual(typed):
    assert [farlanes("solve", typed(MILL)).stdout] == examples("modding.md", "text")


@pytest.mark.parametrize("flags", [[], ["--classic"]])
def test_what_is_left_of_a_billion_is_right_to_the_hundredth(typed, flags):
    path = typed(what_if("a=1, b=1_000_000_000", "a=3, b=1_000_000_000"))
    assert solved(path, *flags)["left"] == {"a": 0, "b": 666_666_666.67}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_resource_is_shown_as_the_stock_spells_it(typed, encoding):
    path = typed(what_if("' Iron Ore'=5, 'Café'=9", "'iron  ORE '=10.0, 'CAFE\u0301'=2"), encoding)
    assert solved(path) == {"rates": [0.5], "limits": ["Iron Ore"], "left": {"Iron Ore": 0, "Café": 8}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            what_if("ore=1", "oer=1"),
            "regions[0].needs: unknown resource (not in [stock]) 'oer'; did you mean 'ore'?",
        ),
        (what_if("ore=1, Ore=2"), "stock: 'Ore' is given twice"),
        (what_if("ore=-1"), "stock.ore: expected a number"),
        (what_if("ore=nan"), "stock.ore: expected a number"),
        (what_if(", ".join(f"r{n}=1" for n in range(65))), "stock: expected at most 64"),
        (MILL.replace("[stock]", "[stok]"), "unknown key 'stok'; did you mean 'stock'?"),
        ("stock = " + "[" * 33 + "]" * 33, "line 1: tables and lists are nested deeper than the limit of 32"),
        (
            "stock = " + "[" * 5000 + "]" * 5000,
            "line 1: tables and lists are nested deeper than the limit of 32",
        ),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("command", ["solve", "check"])
def test_a_bad_what_if_file_gets_one_message(typed, command, text, message):
    result = farlanes(command, path := typed(text))
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert f"{path}: {message}" in result.stderr


def test_check_tells_files_apart_by_their_content(typed):
    save = Path(farlanes("new", "Nova", "--size", 20).stdout.strip()).read_text()
    for text, found in [
        (save, "a save of Nova at turn 1"),
        ("colonies.year = 5", "a rule file that changes colonies"),
        (MILL, "a what-if file with 2 resources and 2 regions"),
    ]:
        assert farlanes("check", path := typed(text)).stdout == f"{path}: OK, {found}.\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [("colonies.yaer = 5", "colonies: unknown key 'yaer'; did you mean 'year'?"), (MILL, "a what-if file")],
)
def test_a_bad_rule_file_makes_no_campaign(typed, text, message):
    result = farlanes("new", "Nova", "--rules", typed(text))
    assert result.exit_code == 1 and message in result.stderr and not folder.campaigns()


def test_a_missing_file_is_a_bad_file_and_a_misspelt_option_is_wrong_usage(tmp_path):
    for command in (["check"], ["solve"], ["new", "Nova", "--rules"]):
        assert farlanes(*command, tmp_path / "gone.toml").exit_code == 1
    result = farlanes("new", "Nova", "--option", "clasic rates")
    assert result.exit_code == 2 and "did you mean 'classic_rates'?" in result.stderr


def test_check_does_not_pass_an_empty_file(typed):
    assert "the file is empty" in farlanes("check", typed("")).stderr


def test_option_flags_apply_over_a_rule_file(typed):
    file = typed("colonies = { year = 7, refund = 5 }")
    rules = started("--rules", file, "--option", "Ten-turn year", "--option", "classic_rates").rules
    assert (rules.colonies.year, rules.colonies.refund, rules.colonies.rates) == (10, 5, "classic")


def test_the_rules_in_a_save_are_checked_too(typed):
    started("--rules", typed("home.morale = 5"))
    path = folder.find("Forge")
    game, home, rules = path.read_text().partition("[rules.home]")
    path.write_text(game + home + rules.replace("morale = 5", "morale = 9", 1))
    assert "rules.home.morale: expected at most home.census" in farlanes("check", "Forge").stderr


@pytest.mark.quick
async def test_a_rule_file_adds_a_resource_and_a_three_input_region(typed):
    campaign = Campaign(started("--rules", file := typed(ALLOY)))
    file.unlink()
    home = campaign.view.empire.colonies[0]
    site = home.sites[0]
    plain = next(square for square in range(45) if site.terrain[square] + site.plots[square] == "..")
    campaign.give(ClaimPlot(home.system, 0, plain))
    campaign.give(PlaceMule(home.system, 0, plain, "gas"))
    campaign.give(AddProject(Queue(home.system), Plan(ProjectKind.BUILDING, "alloy_works")))
    async with playing(campaign.game, (120, 36)) as player:
        await player.press("3")
        assert "Alloy Works" in player.text and "Gas" in "".join(player.lines[2:])
    for _ in range(3):
        campaign.end_turn()
    folder.save(campaign.game, path := folder.find("Forge"))
    assert folder.load(path) == campaign.game
    works = next(line for line in campaign.forecast.regions(home.system) if line.name == "Alloy works")
    gas = campaign.forecast.ledger["gas"]
    assert (works.made, gas.made, gas.used) == (1000, 300, 300)
    async with playing(folder.load(path), (120, 36)) as player:
        await player.press("4")
        assert "Gas" in "".join(player.lines[:2])
        assert "Gas" in "".join(player.lines[2:]) and "Alloy works" in player.text


def test_the_manuals_watchtower_is_a_valid_rule_file(typed):
    result = farlanes("check", typed(TOWER))
    assert result.exit_code == 0
    assert "buildings" in result.stdout
