"""Every fenced example of the README and docs/ is run or checked, each page in an empty folder and home.

- `toml` must pass `farlanes check`.
- `sh` is run line by line. A `.toml` file that it names is the page's next `toml` block, or else its last.
- `python` blocks are joined and run after that. A `text` block that follows one is what it prints.
"""

import os
import re
import runpy
import shlex
import subprocess
import sys
from contextlib import suppress
from itertools import dropwhile, pairwise, takewhile
from pathlib import Path

import click
import pytest

from tests.builders.commands import farlanes
from tests.builders.manual import MANUALS, PAGES, ROOT, Block, blocks
from tui.cli import main
from tui.commands import simulate

# These need a network, another machine or a login's own shell. A `farlanes` that one would start is parsed.
NOT_RUN = {"cd", "export", "git", "pipx", "ssh", "tmux", "uv"}
# These need a terminal, and are only parsed. None is the title screen.
ON_SCREEN = {None, "play"}
# The chores of `./run` take minutes, and need only exist.
CHORES = runpy.run_path(str(ROOT / "run"))["CHORES"]
# A simulation may take hours, so it plays this much of its first game.
SIMULATED = ["--turns", "1"]
# An example's program could define an order or an event, so it runs in a process of its own.
PYTHON = [sys.executable, "-W", "error", "-"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    play_all = simulate.play_all
    monkeypatch.setattr(simulate, "play_all", lambda asked, games, *rest: play_all(asked, games[:1], *rest))
    monkeypatch.chdir(tmp_path)


def parsed(arguments):
    """The name of the command. Raises UsageError."""
    command, context, names = main, None, []
    with suppress(click.exceptions.Exit):  # --help and --version
        while isinstance(command, click.Group):
            context = command.make_context("farlanes", list(arguments), context)
            if not (arguments := [*context._protected_args, *context.args]):
                break
            name, command, arguments = command.resolve_command(context, arguments)
            names.append(name)
        else:
            command.make_context(names[-1], arguments, context)
    return names[0] if names else None


def commands(script):
    """Each simple command, without its variables and redirections. What a pipe feeds is left out."""
    for line in script.replace("\\\n", " ").splitlines():
        for part in line.split(" && "):
            words = dropwhile(re.compile(r"\w+=").match, shlex.split(part, comments=True))
            if command := list(takewhile(lambda word: not re.match(r"\||2?>", word), words)):
                yield command


def succeeds(*arguments):
    result = farlanes(*arguments)
    assert result.exit_code == 0, f"farlanes {shlex.join(arguments)}: {result.stderr}"


def run_command(program, arguments, toml):
    if program in NOT_RUN:
        if program in ("ssh", "tmux") and "farlanes" in arguments:
            parsed(list(takewhile(lambda word: word != "farlanes", reversed(arguments)))[::-1])
        return
    assert program in ("farlanes", "./run"), f"{program} is neither run nor listed in NOT_RUN"
    if program == "./run" and arguments and arguments[0] in CHORES:
        return
    if (name := parsed(arguments)) not in ON_SCREEN:
        for file in (Path(word) for word in arguments if word.endswith(".toml")):
            assert toml, f"the page does not show {file}"
            Path(file.name).write_text(toml.text, encoding="utf-8")
        succeeds(*arguments, *SIMULATED * (name == "simulate"))


def run_python(found):
    program = "\n".join(block.text for block in found if block.language == "python")
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    ran = subprocess.run(PYTHON, input=program, env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    for block, following in pairwise(found):
        if (block.language, following.language) == ("python", "text"):
            assert f"\n{following.text}" in f"\n{ran.stdout}"


def run_page(found):
    tomls = [block for block in found if block.language == "toml"]
    for block in found:
        assert block.language in ("python", "sh", "toml", "text", "json", ""), f"line {block.line}"
        if block.language == "toml":
            Path(file := f"line-{block.line}.toml").write_text(block.text, encoding="utf-8")
            succeeds("check", file)
        elif block.language == "sh":
            subprocess.run(["bash", "-n"], input=block.text, text=True, check=True)
            toml = next((toml for toml in tomls if toml.line > block.line), tomls[-1] if tomls else None)
            for program, *arguments in commands(block.text):
                run_command(program, arguments, toml)
        elif not block.language:
            assert not re.search(r"^(\./run|farlanes) ", block.text, re.MULTILINE), "mark the block as sh"
    if any(block.language == "python" for block in found):
        run_python(found)


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_the_examples_work(page):
    run_page(blocks(page))


def dropped_examples():
    """The released pages with an example that today's manual does not have, and so does not run."""

    def examples(page):
        return {
            text for b in blocks(page) for text in (b.text.splitlines() if b.language == "sh" else [b.text])
        }

    today = {text for page in PAGES for text in examples(page)}
    return [page for page in sorted(MANUALS.glob("*/*.md")) if examples(page) - today]


@pytest.mark.slow
@pytest.mark.parametrize("page", dropped_examples(), ids=lambda page: f"{page.parent.name}/{page.name}")
def test_the_examples_of_each_release_still_work(page):
    run_page(blocks(page))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("sh", "farlanes report Nobody"),
        ("sh", "farlanes play Sol --fast"),
        ("sh", "farlanes generate surface --colour"),
        ("sh", "ssh -t host farlanes ply Sol"),
        ("sh", "farlanes simulate --trials duells"),
        ("sh", "./run tset"),
        ("sh", "curl example"),
        ("bash", "farlanes"),
        ("toml", "[victory]\nlast_trun = 3"),
        ("python", "from engine import old_game"),
    ],
)
def test_a_wrong_example_is_caught(language, text):
    with pytest.raises((AssertionError, click.UsageError)):
        run_page([Block(language, text, 1)])


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=lambda page: page.name)
def test_every_file_of_the_project_that_a_page_names_exists(page):
    named = re.findall(r"`((?:engine|tui|tests|saves)/[\w/.]+)`", page.read_text(encoding="utf-8"))
    examples = {"tui/screens/trade/page.py"}
    assert [path for path in named if not (ROOT / path).exists() and path not in examples] == []
