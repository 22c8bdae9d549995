"""Making, listing, reading and advancing campaigns without the screens."""

import json
import sys
from pathlib import Path

import click

from engine.api.game import campaign_of
from saves import folder
from saves.api import all_or_none
from saves.open_campaign import read_campaign
from saves.player_files import give_orders
from tui.commands.galaxy_flags import FILE, Request, galaxy_flags, json_flag
from tui.commands.report import report_json, report_text
from tui.news import stories
from tui.news.questions import lapsing_lines, waiting_lines
from tui.text.safe_text import escaped


def _tell(message: str) -> None:
    click.echo(escaped(message), err=True)


def _echo_exactly(*fields: object) -> None:
    """Prints names and paths unchanged in any locale, since a script will open them."""
    row = "\t".join(escaped(str(field)) for field in fields)
    click.echo(row.encode(sys.getfilesystemencoding(), "replace"))


@click.command()
@click.argument("name")
@galaxy_flags
def new(name: str, request: Request) -> None:
    """Make a campaign and print its path. It never overwrites."""
    _echo_exactly(folder.create(request.game(folder.clean_name(name))))


@click.command()
def saves() -> None:
    """List campaigns, the most recently played first."""
    listed = folder.campaigns()
    for saved in listed:
        if saved.header and not saved.fault:
            _echo_exactly(saved.name, f"turn {saved.header.turn}", saved.path)
        else:
            click.echo(escaped(f"{saved.path}: {saved.fault}"))
    if not listed:
        place = escaped(str(folder.saves_folder()))
        click.echo(f"No campaigns in {place}. `farlanes new NAME` makes one.", err=True)


@click.command()
@click.argument("save")
@json_flag
@click.option("--advice", is_flag=True, help="Add the adviser's three most useful things to do now.")
def report(save: str, as_json: bool, advice: bool) -> None:
    """Print what the player knows, as plain text."""
    campaign = read_campaign(folder.find(save), _tell)
    if as_json:
        click.echo(json.dumps(report_json(campaign, advice), indent=2))
    else:
        click.echo("\n".join(report_text(campaign, advice)))


@click.command()
@click.argument("save")
@click.option(
    "--turns", type=click.IntRange(min=0), default=1, metavar="N", help="Turns to end; 1 by default."
)
@click.option("--orders", type=FILE, metavar="FILE", help="A TOML file of orders to give first, all or none.")
@click.option("--auto", is_flag=True, help="Let the rivals' planner play for you.")
def turn(save: str, turns: int, orders: Path | None, auto: bool) -> None:
    """End turns, print their news and save."""
    with all_or_none(folder.find(save), _tell) as game:
        campaign, lines = campaign_of(game), []
        if orders and not give_orders(orders, campaign):
            _tell(f"{orders} holds no orders.")
        for _ in range(turns):
            lapsing = [] if auto else lapsing_lines(campaign.view, campaign.now.decisions)
            lines += [f"Turn {campaign.view.turn}: {line}" for line in lapsing]
            game.end_turn(auto=auto)
            lines += [f"Turn {campaign.view.turn - 1}: {story.text}" for story in stories(campaign.view)]
        lines += [
            f"Awaiting your answer: {line}" for line in waiting_lines(campaign.view, campaign.now.decisions)
        ]
    click.echo("\n".join([*lines, f"{campaign.game.name} is now at turn {campaign.view.turn}."]))
