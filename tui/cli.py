"""The `farlanes` command. Only playing imports Textual."""

import sys
from io import TextIOWrapper
from typing import Any

import click

from engine.errors import Refused
from engine.version import VERSION
from saves.files import FileProblem
from tui.commands import battle, campaigns, generate, modding, play, simulate
from tui.lettering import escaped


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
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
@click.pass_context
def main(context: click.Context) -> None:
    """Farlanes, a space empire game. With no command, it opens the title screen.

    SAVE is a campaign's name or, failing that, the path of a save file.
    """
    if context.invoked_subcommand is None:
        play.open_game(None)


for command in (
    play.play,
    campaigns.new,
    campaigns.saves,
    campaigns.report,
    campaigns.turn,
    simulate.simulate,
    battle.battle,
    generate.generate,
    modding.check,
    modding.solve,
):
    main.add_command(command)
