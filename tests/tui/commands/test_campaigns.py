import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from saves import folder
from tests.builders.commands import farlanes
from tests.builders.states import fresh


def test_new_turn_and_report():
    path = Path(farlanes("new", "Nova", "--seed", 3, "--size", "small").stdout.strip())
    assert farlanes("turn", "nova", "--turns", 4).exit_code == 0
    report = json.loads(farlanes("report", path, "--json").stdout)
    assert report["turn"] == 5 and report["colonies"][0]["output"] == 24
    assert f"Credits: {report['stock']['credits']}," in farlanes("report", "Nova").stdout
    assert farlanes("saves").stdout == f"Nova\tturn 5\t{path}\n"


@pytest.mark.parametrize("command", ["play", "report", "turn"])
def test_a_missing_or_broken_save_gets_one_message_and_is_left_alone(command):
    missing = farlanes(command, "Nova")
    path = Path(farlanes("new", "Nova").stdout.strip())
    path.write_bytes(damaged := path.read_bytes()[:900])
    for result in (missing, farlanes(command, "Nova")):
        assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
        assert "Nova" in result.stderr
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["new", "x", "--size", "19"], 2),
        (["new", "x", "--size", "vast"], 2),
        (["new", "x" * 61], 1),
        (["fly"], 2),
    ],
)
def test_exit_statuses(arguments, status):
    assert farlanes(*arguments).exit_code == status


def test_without_a_terminal_it_says_what_to_do():
    result = farlanes()
    assert result.exit_code == 2 and "ssh -t" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(("arguments", "said"), [(["--help"], "simulate"), (["report", "Nova"], "Credits")])
def test_only_playing_imports_textual(arguments, said):
    farlanes("new", "Nova", "--size", "small")
    command = [sys.executable, "-X", "importtime", "-m", "tui", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert said in result.stdout and "click" in imported and "textual" not in imported


@pytest.mark.slow
def test_a_mistyped_command_gets_the_nearest():
    command = [sys.executable, "-m", "tui", "reprot"]
    assert "'report'" in subprocess.run(command, capture_output=True, text=True).stderr


@pytest.mark.parametrize("command", ["check", "report"])
@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("format", "formt"),
        ("name", "nmae"),
        ("seed", "sead"),
        ("turn", "trun"),
        ("empires", "empries"),
        ("systems", "sytems"),
        ("end", "edn"),
    ],
)
def test_a_misspelt_key_at_the_top_of_a_save_gets_a_suggestion(command, key, typed):
    path = folder.create(fresh())
    everywhere = key in ("empires", "systems")
    path.write_text(re.sub(rf"(?m)^(\[*){key}\b", rf"\1{typed}", path.read_text(), count=not everywhere))
    refused = farlanes(command, path)
    assert refused.exit_code == 1 and f"unknown key '{typed}'; did you mean '{key}'?" in refused.stderr


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("[stok]\nore = 1", "stock"),
        ('them = "light"', "theme"),
        ('[[ordres]]\norder = "set_share"', "orders"),
        ("[resorces.food]\nspoils = 1", "resources"),
        ("[setpu]\nseed = 1", "setup"),
    ],
)
def test_check_suggests_the_key_that_would_have_told_what_sort_a_file_is(text, meant, tmp_path):
    (path := tmp_path / "typed.toml").write_text(text)
    refused = farlanes("check", path)
    assert refused.exit_code == 1 and f"did you mean '{meant}'?" in refused.stderr
