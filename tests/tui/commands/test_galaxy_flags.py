import json
from datetime import date

import pytest

from saves import folder
from tests.builders.commands import farlanes
from tests.builders.manual import examples
from tui.commands import progress


@pytest.fixture
def narrows(tmp_path):
    (path := tmp_path / "narrows.toml").write_text(examples("scenarios.md", "toml")[0])
    return path


def galaxies(*flags):
    return json.loads(farlanes("generate", "galaxy", "--json", *flags).stdout)


def test_seeds_run_on_and_each_start_meets_its_constant():
    found = galaxies("--seed", 5, "--count", 2, "--size", "small", "--difficulty", "easy", "--start", "equal")
    assert [(galaxy["seed"], galaxy["systems"]) for galaxy in found] == [(5, 40), (6, 40)]
    assert [start["constant"] for start in found[1]["starts"]] == [260, 170, 170, 170]
    for start in found[1]["starts"]:
        assert sum(start["worth"]) == start["total"] == pytest.approx(start["constant"], rel=0.01)
    assert (
        galaxies("--seed", " 6", "--size", " SMALL ", "--difficulty", "Easy ", "--start", "EQUAL")
        == found[1:]
    )


@pytest.mark.parametrize("size", [20, 500])
def test_the_drawing_shows_every_home_within_80_columns(size, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    text = farlanes("generate", "galaxy", "--seed", 1, "--size", size, "--rivals", 2).stdout
    assert sorted(letter for letter in text.split("\n\n")[2] if letter.isupper()) == ["A", "B", "C"]
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("--race humna", 2, "did you mean 'human'?"),
        ("--difficulty brutl", 2, "did you mean 'brutal'?"),
        ("--start shell", 2, "did you mean 'shells'?"),
        ("--size hueg", 2, "did you mean 'huge'?"),
        ("--rivals 12", 2, "from 0 to 11"),
        ("--size 20 --rivals 11", 1, "12 empires do not fit in 20 systems"),
        ("--scenario odd_world", 1, "did you mean 'odd_worlds'?"),
        ("--scenario odd_worlds --size huge", 2, "--size: the scenario fixes this at 60"),
        ("--scenario odd_worlds --rules mod.toml", 1, "rules of its own"),
        ("--scenario {} --start random", 2, "--start: this is for a generated map"),
        ("--scenario {} --rivals 3", 1, "no free system for empire 4"),
    ],
)
def test_a_bad_setting_gets_one_message_and_writes_nothing(flags, status, message, home, narrows):
    result = farlanes("new", "X", *(flag.format(narrows) for flag in flags.split()))
    assert (result.exit_code, result.stdout, home.exists()) == (status, "", False)
    assert message in result.stderr


def test_flags_apply_where_a_scenario_leaves_room():
    farlanes("new", "X", "--scenario", " Odd Worlds", "--seed", 9, "--size", 60, "--option", "ten_turn_year")
    game = folder.load(folder.find("X"))
    assert (game.seed, game.rules.colonies.year, game.rules.planet_types["jungle"].river) == (9, 10, 0)


def test_check_builds_a_scenario(narrows):
    assert "OK, the scenario The Narrows" in farlanes("check", narrows).stdout
    narrows.write_text(narrows.read_text().replace("morale = 2", "morale = 9"))
    result = farlanes("check", narrows)
    assert result.exit_code == 1 and f"{narrows}: empires[0].colonies[0].morale" in result.stderr


@pytest.mark.parametrize("terminal", [True, False])
def test_long_work_shows_a_bar_only_on_a_terminal(terminal, monkeypatch, capsys):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: terminal)
    with progress.progress_bar("Working") as show:
        show(1, 2)
    shown = capsys.readouterr()
    assert (shown.out, "50%" in shown.err) == ("", terminal)


def test_a_code_from_a_report_makes_the_same_campaign():
    farlanes("new", "Mine", "--size", 24, "--rivals", 1, "--race", "ilune", "--option", "more_desert")
    code = json.loads(farlanes("report", "Mine", "--json").stdout)["code"]
    assert f"Galaxy code {code}" in farlanes("report", "Mine").stdout
    farlanes("new", "Yours", "--code", code.lower().replace("-", " "))
    mine, yours = (folder.load(folder.find(name)) for name in ("Mine", "Yours"))
    assert (yours.galaxy, yours.empires, yours.rules) == (mine.galaxy, mine.empires, mine.rules)


def test_the_daily_galaxy_is_that_of_todays_date(monkeypatch):
    monkeypatch.setattr("tui.commands.galaxy_flags.today", lambda: date(2031, 12, 25))
    farlanes("new", "Today", "--daily")
    game = folder.load(folder.find("Today"))
    assert (game.seed, game.origin.daily) == (20311225, "2031-12-25")


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (("--code", "MXNJ-4KSR-R24QN", "--seed", 1), "leave out --seed"),
        (("--daily", "--option", "no_raids"), "leave out --option"),
        (("--code", "MXNJ-4KSR-R24QN", "--daily"), "leave out --daily"),
        (("--code", "MXNJ-4K5R-R24QN"), "character 7, '5', looks mistyped"),
        (("--day", "2031-02-30"), "expected a date"),
    ],
)
def test_a_bad_code_or_day_is_wrong_usage_and_makes_nothing(flags, says):
    result = farlanes("new", "Bad", *flags)
    assert result.exit_code == 2 and says in result.stderr and not folder.campaigns()
