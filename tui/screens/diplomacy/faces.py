"""The box that shows who a party is, and what the page shows before anyone is met."""

from engine.rules.wording import customs_text
from engine.view.names import known_leader
from engine.view.own import View
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.diplomacy.holdings import colonies_of
from tui.screens.diplomacy.parties import Party, paint_seal
from tui.screens.diplomacy.rows import Row, heading
from tui.voice.audience import current_line
from tui.widgets.abridging import abridged, listed
from tui.widgets.canvas import Canvas
from tui.widgets.portraits import paint_portrait
from tui.widgets.spans import Span, fitting, wrap

FIRST_STEPS = (
    ("Meet", "Send Scouts down unexplored lanes, on the Galaxy screen ({game.open_galaxy})."),
    ("Talk", "Each empire has a leader, who remembers what you do."),
    ("Deal", "Trade goods, maps, colonies and treaties across one table."),
    ("Court", "Natives won by gifts and trade may join you, forces and all."),
)


def paint_silence(canvas: Canvas) -> None:
    inside = canvas.box("Diplomacy", "no contact", focused=True)
    middle = inside.sub(max(0, (inside.width - 70) // 2), max(0, (inside.height - 11) // 2), 70)
    middle.text(0, 0, ["·   (  ( ", Span("◉", Ink.ACCENT), " )  )   ·"], Ink.FAINT, align="center")
    middle.text(0, 2, "You have no one to talk to.", Ink.BRIGHT, bold=True, align="center")
    for place, (word, advice) in enumerate(FIRST_STEPS):
        middle.text(0, 4 + 2 * place, word, Ink.ACCENT, bold=True)
        middle.text(8, 4 + 2 * place, keyed(advice), Ink.DIM)


def party_title(party: Party) -> list[Span]:
    return [party.emblem, Span(f" {party.name}", party.ink)]


def paint_face(canvas: Canvas, view: View, party: Party) -> None:
    """Paints a leader and what it says now, or the seal of natives and what is known of them."""
    traits = [party.race.name, *(trait.capitalize() for trait in party.race.traits)]
    inside = canvas.box(party_title(party), " · ".join(traits))
    picture, words = inside.sub(0, 0, 2 * inside.height), inside.sub(2 * inside.height + 2, 0)
    if (leader := known_leader(view, party.id) if party.relation else None) is None:
        paint_seal(picture, party)
        if words.paragraph(0, 0, party.race.about, Ink.DIM) < words.height:
            places = [
                f"{view.chart.systems[s].name} {view.foreign[s].census}" for s in colonies_of(view, party)
            ]
            x = words.text(0, words.height - 1, "Known Census  ", Ink.DIM)
            words.text(x, words.height - 1, listed(places, words.width - x))
        return
    paint_portrait(picture, leader, party.ink)
    words.text(0, 0, leader.name, Ink.BRIGHT, bold=True)
    aims = f"wants {leader.ambition.aim}", leader.ambition.name
    words.text(0, 1, fitting(words.width, *(f"{leader.personality.name} · {aim}" for aim in aims)), Ink.DIM)
    said, room = current_line(view, party.id), words.height - 2
    while len(lines := wrap(f"“{said}”", words.width)) > room > 0 and len(said) > words.width:
        said = abridged(said, len(said) - 1)
    if len(lines) < room and (effort := view.foreign_view.rumour(party.id)):
        words.text(0, 2, effort.name, Ink.WARN)
    words.paragraph(0, 2 + (len(lines) < room), f"“{said}”")


def character_rows(view: View, party: Party) -> list[Row]:
    """Returns what the leader's personality and ambition mean, and what its people are like."""
    kinds = [(party.race.name, party.race.about)]
    if party.relation:
        kinds += [(name, text) for _, name, text in customs_text(view.rules, party.race)]
    if party.relation and (leader := known_leader(view, party.id)):
        kinds[:0] = [(kind.name, kind.about) for kind in (leader.personality, leader.ambition)]
        if effort := view.foreign_view.rumour(party.id):
            kinds.insert(0, (effort.name, effort.rumour))
    return [Row([heading(f"{name}. "), Span(about, Ink.DIM)]) for name, about in kinds]
