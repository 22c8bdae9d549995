"""Runs the command line in this process."""

from click.testing import CliRunner

from tui.cli import main


def farlanes(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
