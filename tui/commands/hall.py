"""The hall of fame, without the screens."""

import json

import click

from engine.base import schema
from saves.hall_of_fame import LEFT_ALONE, read_hall
from tui.commands.galaxy_flags import json_flag
from tui.text.galaxy_codes import code_text
from tui.text.safe_text import escaped


@click.command()
@json_flag
def hall(as_json: bool) -> None:
    """List the finished campaigns, the best first."""
    entries, problems = read_hall()
    if as_json:
        rows = [dict.fromkeys(("difficulty", "code", "daily")) | schema.write(entry) for entry in entries]
        click.echo(json.dumps(rows, indent=2, default=str))
    else:
        for entry in entries:
            facts = [
                f"{entry.verdict} on turn {entry.turn}",
                f"rank {entry.rank} of {entry.empires}",
                f"score {entry.score}",
                entry.race,
                entry.difficulty,
                f"seed {entry.seed}",
                str(entry.finished),
            ]
            click.echo(escaped(f"{entry.name}: {', '.join(filter(None, facts))}"))
            click.echo(escaped(f"  {entry.story}"))
            if entry.code:
                click.echo(escaped(f"  {code_text(entry.code, entry.daily)}"))
    for problem in problems:
        click.echo(escaped(f"Error: {problem}. {LEFT_ALONE}"), err=True)
    if problems:
        raise click.exceptions.Exit(1)
    if not entries and not as_json:
        click.echo("No campaign has finished yet.", err=True)
