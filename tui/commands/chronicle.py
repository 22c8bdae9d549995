"""A campaign's story and its map, as text to paste to a friend."""

import json
from collections import Counter
from collections.abc import Iterator
from textwrap import dedent

import click

from engine.campaign import Campaign
from engine.chronicle.earlier_news import as_it_was_read
from engine.chronicle.replay import Territories, final_territories
from engine.view.own import View
from saves import folder
from saves.open_campaign import read_campaign
from tui.chronicle.chapters import chapters, opening
from tui.chronicle.sentences import titled
from tui.chronicle.small_map import SHADINGS, small_map
from tui.commands.columns import folded
from tui.commands.galaxy_flags import json_flag
from tui.news import stories
from tui.text.numbers import counted
from tui.text.safe_text import drawn, escaped, padded
from tui.text.ways_to_win import verdict_word

WIDTH, MAP_HEIGHT, INDENT = 72, 20, 16
STARS = "@ABCDEFGHJKL"  # by seat, as on the map in ASCII


@click.command()
@click.argument("save")
@json_flag
def chronicle(save: str, as_json: bool) -> None:
    """Print a campaign's story and its map, as plain text."""
    campaign = read_campaign(folder.find(save), lambda message: click.echo(escaped(message), err=True))
    if as_json:
        click.echo(json.dumps(_table(campaign), indent=2))
    else:
        click.echo("\n".join(drawn(line).rstrip() for line in _text(campaign)))


def _table(campaign: Campaign) -> dict[str, object]:
    view = campaign.view
    return {
        "opening": opening(view),
        "years": [
            {
                "year": chapter.year,
                "title": chapter.title,
                "passages": [
                    {"turn": one.turn, "text": one.text, "quote": one.quote and one.quote.text}
                    for one in chapter.passages
                ],
            }
            for chapter in chapters(view)
        ],
        "earlier_news": [
            {"turn": earlier.turn, "news": [story.text for story in stories(as_it_was_read(view, earlier))]}
            for earlier in campaign.game.earlier_news
        ],
    }


def _text(campaign: Campaign) -> Iterator[str]:
    view, verdict = campaign.view, campaign.view.verdict
    yield from folded(f"{campaign.game.name}: the chronicle of {titled(view, view.empire.name)}", WIDTH)
    state = f"{verdict_word(view, verdict)} on turn {verdict.turn}" if verdict else f"Now on turn {view.turn}"
    yield f"A campaign of Farlanes. {state}."
    yield ""
    yield from folded(opening(view), WIDTH)
    for chapter in chapters(view):
        yield ""
        yield from folded(f"Year {chapter.year}: {chapter.title}", WIDTH)
        for passage in chapter.passages:
            label = f"  Turn{'s' * ('-' in passage.turns)} {passage.turns}"
            for row, line in enumerate(folded(passage.text, WIDTH - INDENT)):
                yield padded(label * (not row), INDENT - 1) + f" {line}"
            for line in folded(passage.quote.text, WIDTH - INDENT) if passage.quote else ():
                yield " " * INDENT + line
        if chapter.standing:
            yield f"{' ' * INDENT}({chapter.standing})"
    territories = final_territories(campaign.game)
    yield ""
    yield f"The galaxy after turn {territories.turn}" if verdict else "The galaxy as far as we know it"
    yield ""
    yield from _map(territories)
    yield ""
    yield from _legend(view, territories)


def _map(territories: Territories) -> Iterator[str]:
    layout, holders = small_map(territories.chart, WIDTH - 2, MAP_HEIGHT, 2), territories.holders
    cells = {cell: SHADINGS[holders[system]] for cell, system in layout.claims.items() if system in holders}
    for system, cell in sorted(layout.stars.items(), key=lambda star: star[0] in holders):
        cells[cell] = STARS[holders[system]] if system in holders else "*"
    rows = ("".join(cells.get((x, y), " ") for x in range(WIDTH - 2)) for y in range(MAP_HEIGHT))
    return (f"  {row}" for row in dedent("\n".join(rows)).strip("\n").split("\n"))


def _legend(view: View, territories: Territories) -> Iterator[str]:
    """Lists the empires on the map and, once there is a verdict, all of them with their scores."""
    held, verdict = Counter(territories.holders.values()), view.verdict
    notes = {empire.seat: counted(held[empire.seat], "system") for empire in territories.empires}
    seats = [seat for seat, _ in held.most_common()]
    if verdict:
        seats = [one.seat for one in verdict.standings]
        for one in verdict.standings:
            notes[one.seat] += f", score {one.score}" + ", the winner" * (one.seat in verdict.winners)
            notes |= {} if one.out_on is None else {one.seat: f"fell on turn {one.out_on}"}
    names = {empire.seat: empire.name for empire in territories.empires}
    for seat in seats:
        mark = STARS[seat].center(3, SHADINGS[seat])
        yield f"  {mark} {names[seat]}{' (us)' * (seat == view.empire.seat)}: {notes[seat]}"
    yield "   *  a star of no empire"
