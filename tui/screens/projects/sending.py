"""Sending a project to another queue: the menu of queues, a drop, and the question before work is lost."""

from engine.base.records import replace
from engine.orders.projects import MoveProject, SendProject
from engine.projects.queue_listings import Listing, queue_name
from engine.rules.wording import goods_text
from engine.state.projects import Queue
from tui.dialogs.confirm import Confirm
from tui.dialogs.menu import Choice, Menu
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.screens.projects.all_queues import GOVERNED
from tui.screens.projects.rows import Row
from tui.text.numbers import counted
from tui.widgets.spans import Span


def why_not_sent(page: Page, order: SendProject) -> str | None:
    return page.refusal(replace(order, abandon_work=True))


def loss_text(page: Page, order: SendProject) -> str:
    """Returns what the move would lose, or nothing."""
    lost = order.lost(page.view)
    return goods_text(page.view.rules, lost) if lost else ""


def choose_queue(page: Page, source: Queue, listing: Listing) -> None:
    choices = []
    for queue, projects in page.view.empire.queues():
        if queue.level == source.level and queue != source:
            order = SendProject(listing.project.id, queue)
            loss = loss_text(page, order)
            note = Span(f"The {loss} put into it would be lost.", Ink.WARN) if loss else "Nothing is lost."
            detail = counted(len(projects), "project") if projects else "empty"
            choices.append(
                Choice(order, queue_name(page.view, queue), detail, note, why_not_sent(page, order))
            )

    def chosen(order: SendProject | None) -> None:
        if order:
            send(page, listing, order)

    page.app.push_screen(Menu(f"Send {listing.name} to which queue?", choices), chosen)


def send(page: Page, listing: Listing, order: SendProject) -> None:
    """Gives the order, after asking if it would lose anything."""
    if refusal := why_not_sent(page, order):
        page.say(refusal, Ink.WARN)
        return
    place, loss = queue_name(page.view, order.queue), loss_text(page, order)

    def go(agreed: bool | None) -> None:
        if agreed and page.give(replace(order, abandon_work=bool(loss))):
            lost = f", without its {loss}" * bool(loss)
            page.say(f"Sent {listing.name} to {place}{lost}. " + keyed("Press {game.undo} to undo."))

    if not loss:
        go(True)
        return
    lines = [
        f"Work cannot leave its colony, so the {loss} put into it will be lost.",
        "All else that was paid goes with it.",
    ]
    page.app.push_screen(Confirm(f"Send {listing.name} to {place}?", lines, "send it", "leave it"), go)


def drop_order(held: Row, target: Row) -> MoveProject | SendProject | None:
    """Returns the order that puts a dragged project in the place of the row that it is over."""
    if held.listing is None or target.key == held.key:
        return None
    if target.queue == held.queue:
        return MoveProject(held.listing.project.id, target.place)
    return SendProject(held.listing.project.id, target.queue, target.place)


def drop_hint(page: Page, order: MoveProject | SendProject | None) -> Span:
    """Says what letting go would do."""
    if order is None:
        words = keyed("Drag a project to another queue, or press {projects.send}.")
        return Span(f"{words} {GOVERNED} governed", Ink.DIM)
    if isinstance(order, MoveProject):
        return Span("Let go to move it here.", Ink.ACCENT)
    if refusal := why_not_sent(page, order):
        return Span(f"× {refusal}", Ink.WARN)
    loss = loss_text(page, order)
    words = f"Let go to send it to {queue_name(page.view, order.queue)}" + f", and lose {loss}" * bool(loss)
    return Span(f"{words}.", Ink.WARN if loss else Ink.ACCENT)
