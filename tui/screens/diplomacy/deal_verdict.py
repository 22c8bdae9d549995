"""What a rival makes of the terms on the table, in words and figures."""

from engine.base.amounts import units
from engine.base.figures import Figure
from engine.deals.catalogue import ITEM_RULES
from engine.deals.table import DealTable
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name
from engine.state.deals import MONEY, Item, Terms
from engine.view.own import View
from tui.keys import key_for
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def credits_span(figure: Figure) -> Span:
    return Span("+" * (figure.value > 0) + figure.text, Ink.TEAL if figure.value >= 0 else Ink.ORANGE)


def counted_name(view: View, item: Item) -> str:
    """Returns the name of an item that has an amount, without the amount."""
    if item.kind in MONEY or item.good:
        return capitalised(product_name(view.rules, item.good or CREDITS)) + " a turn" * bool(item.turns)
    return f"Native {item.food}" if item.food else ITEM_RULES[item.kind].name


def limits_text(table: DealTable, item: Item, taking: bool) -> str:
    """Says how much of an item there is to give, and how much the rival says that it wants."""
    most, each = units(table.most(item, taking)), " a turn" * bool(item.turns)
    if taking:
        return f"They can spare {most}{each}."
    text = f"You can give {most}{each}."
    if item.good and (said := table.positions.get(item.good)):
        wanted = said.wanted_each_turn if item.turns else said.wanted
        text += f" They want up to {units(wanted)}{each}." if wanted else " They have no need of it."
    return text


def positions_text(view: View, table: DealTable) -> str:
    """Says which wares the rival wants, and which it can spare."""
    wares = {
        product_name(view.rules, good): said for good, said in table.positions.items() if good != CREDITS
    }
    wanted = [name for name, said in wares.items() if said.wanted and not said.spare]
    spare = [name for name, said in wares.items() if said.spare]
    return f"They want {', '.join(wanted) or 'no wares'}. They can spare {', '.join(spare) or 'none'}."


def verdict(table: DealTable, terms: Terms, demand: bool) -> list[Span]:
    if not terms.items:
        return [Span("Put something on the table, and they will weigh it.", Ink.DIM)]
    if problem := table.problem(terms, demand):
        return [Span(problem, Ink.WARN)]
    if table.accepts(terms, demand):
        return [Span(f"✓ They would {'give in' if demand else 'accept'}.", Ink.GOOD, bold=True)]
    return [Span("They would refuse. ", Ink.ORANGE, bold=True), Span(table.main_reason(terms, demand))]


def own_terms(refusal: str | None) -> list[Span]:
    if refusal:
        return [Span(refusal, Ink.WARN)]
    return [Span("✓ These are their own terms. ", Ink.GOOD, bold=True), Span("Change them to counter.")]


def paint_judgement(canvas: Canvas, judgement: Figure) -> None:
    """Paints the parts in two columns. Where there are rows enough, each side's items are listed too."""
    rows = [(0, part) for part in judgement.parts]
    full = [row for part in judgement.parts for row in ((0, part), *((2, each) for each in part.parts))]
    rows = full if len(full) <= canvas.height else rows
    half, room = canvas.width // 2, 2 * canvas.height
    for place, (indent, part) in enumerate(rows[:room]):
        column, y = divmod(place, canvas.height)
        row = canvas.sub(column * (half + 1), y, half - 2, 1)
        if place == room - 1 and len(rows) > room:
            row.text(0, 0, f"{key_for('deal.explain')} shows {len(rows) - place} more", Ink.DIM)
        else:
            row.pair(indent, 0, part.label, credits_span(part), Ink.DIM if indent else Ink.TEXT, Ink.TEXT)
