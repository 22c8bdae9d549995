"""The `farlanes` command. Only playing imports Textual."""

import atexit
import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from engine.base.errors import Refused
from engine.version import VERSION
from saves.files import FileProblem, collector_paused
from tui.system import native
from tui.text.safe_text import escaped

# The module of each command, which is imported only when it is wanted.
_MODULES = {
    "battle": "battle",
    "check": "modding",
    "chronicle": "chronicle",
    "generate": "generate",
    "hall": "hall",
    "new": "campaigns",
    "play": "play",
    "report": "campaigns",
    "saves": "campaigns",
    "simulate": "simulate",
    "solve": "modding",
    "turn": "campaigns",
}


class _Commands(click.Group):
    def __call__(self, *arguments: Any, **options: Any) -> Any:
        """Runs the program, and shows no traceback. Tests go in by `main`, and so see every error."""
        # On its way out Python would search every module for garbage, which the system frees anyway.
        atexit.register(gc.freeze)
        try:
            # On Windows, Click would expand the * or ~ in a campaign's name, quoted or not.
            return super().__call__(*arguments, windows_expand_args=False, **options)
        except OSError as error:
            # Python would try again on its way out to write what a full disk has just refused.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            sys.exit(escaped(f"Error: {error}"))
        except Exception as error:
            from tui.emergency_exit import error_report

            sys.exit(error_report(error).strip())

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # Click suggests a near miss only from the commands that it holds.
        for name in [cmd_name] if cmd_name in _MODULES else _MODULES:
            with collector_paused():
                self.add_command(getattr(import_module(f"tui.commands.{_MODULES[name]}"), name))
        return super().get_command(ctx, cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # The first step of any run, so that help and usage errors are covered too.
        if not native.speaks_utf8():
            from tui.text.ascii import print_in_ascii

            print_in_ascii()
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        # numpy would start a thread for each core, for floating-point algebra that the game never does.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except (FileProblem, Refused) as problem:
            raise click.ClickException(escaped(str(problem))) from None
        except click.ClickException as error:
            # Click repeats some arguments just as they were typed.
            error.message = "\n".join(map(escaped, error.message.split("\n")))  # type: ignore[misc]
            raise


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(VERSION, message="farlanes %(version)s")
@click.option("--ascii", "ascii_flag", is_flag=True, help="Draw the game with plain ASCII only.")
@click.pass_context
def main(context: click.Context, ascii_flag: bool) -> None:
    """Farlanes, a space empire game. With no command, it opens the title screen.

    SAVE is a campaign's name or, failing that, the path of a save file.
    """
    if context.invoked_subcommand is None:
        from tui.commands.play import open_game

        open_game(None, ascii_flag)
    elif ascii_flag and context.invoked_subcommand != "play":
        raise click.UsageError("--ascii goes with `farlanes` alone, or with `play`.")
