"""The words of the Council tab: its list of business, a tally with its reasons, and a law in force."""

from functools import partial

from engine.base.figures import Figure
from engine.council.agenda import title_of, why_no_election
from engine.state.council import Law, Motion, Vote
from engine.view.names import name_of
from engine.view.own import View
from engine.voting.tally import Tally, Voter
from tui.look.inks import Ink
from tui.news.council import capital, defiance_price, effect_text, motion_text, owed_text
from tui.news.politics import names
from tui.screens.diplomacy.rows import Row, heading, signed
from tui.widgets.abridging import abridged
from tui.widgets.spans import Span, width_of

Business = Tally | Law
VOTES = {
    Vote.FOR: Span("for", Ink.GOOD, True),
    Vote.AGAINST: Span("against", Ink.ORANGE, True),
    Vote.ABSTAIN: Span("abstain", Ink.DIM),
    Vote.DEFY: Span("defy", Ink.BAD, True),
}
# Each side has its own glyph, so that the bar reads without colour.
_BAR = (Vote.FOR, "█", Ink.GOOD), (Vote.ABSTAIN, "░", Ink.FAINT), (Vote.AGAINST, "▒", Ink.ORANGE)


def business(view: View) -> list[Business]:
    """Returns the agenda, the laws in force, and how the player would fare as a candidate."""
    listed: list[Business] = [*view.foreign_view.tallies, *view.council.laws]
    seat = view.empire.seat
    may_rule = view.council.meets and view.rules.victory.by_council and view.empire.colonies
    if may_rule and not view.council.motion(None, seat):
        listed.append(view.foreign_view.poll(Motion(seat)))
    return listed


def is_tabled(view: View, item: Business) -> bool:
    return isinstance(item, Tally) and item.motion in view.council.agenda


def title(view: View, item: Business) -> str:
    if isinstance(item, Law):
        return title_of(view, Motion(view.empire.seat, item.resolution, item.target))
    return capital(title_of(view, item.motion)) if is_tabled(view, item) else "If you stood"


def short_title(view: View, item: Business, room: int) -> str:
    """Returns a title for the narrow list. Where it is too long, its target is left out."""
    if isinstance(item, Tally) and is_tabled(view, item) and item.motion.candidate is not None:
        name = names(view, [item.motion.candidate])
        wordings = f"Ruler: {name}", f"Elect {name.partition(' ')[0]}"
        return next((text for text in wordings if width_of(text) <= room), abridged("Election", room))
    whole = title(view, item)
    resolution = item.resolution if isinstance(item, Law) else item.motion.resolution
    if width_of(whole) > room and resolution:
        whole = view.rules.resolutions[resolution].name
    return abridged(whole, room)


def result(tally: Tally) -> Span:
    return Span("passes", Ink.GOOD) if tally.passes else Span("fails", Ink.ORANGE)


def status(view: View, item: Business) -> Span:
    if isinstance(item, Law):
        return Span("defied", Ink.BAD) if view.empire.seat in item.defiers else Span("law", Ink.CYAN)
    return result(item) if is_tabled(view, item) else Span("poll", Ink.DIM)


def calendar_rows(view: View) -> list[Row]:
    council = view.council
    if council.ruler is not None:
        first = Row(Span(f"Ruler: {names(view, [council.ruler])}", Ink.AMBER))
    else:
        first = Row("Meets on turn", str(council.meets))
    if council.is_open(view.turn):
        sponsors = Span(f"{capital(names(view, council.sponsors))} may propose.", Ink.DIM)
        return [first, Row("Agenda closes on", str(council.closes)), Row(sponsors)]
    return [first, Row(Span("Votes can be cast and bought until then.", Ink.DIM))]


def waiting_rows(view: View) -> list[Row]:
    rules = view.rules.council
    text = (
        f"The Council forms once {rules.settled}% of the systems are settled, if {rules.fewest} empires are "
        f"left. It then meets every {rules.every} turns, and each Census is a vote."
    )
    more = f"From turn {rules.election.from_turn} it can elect a ruler, who wins the campaign."
    return [Row(text), Row(), Row(more)] if view.rules.victory.by_council else [Row(text)]


def _same(figure: Figure) -> Figure:
    return figure


def _bar(tally: Tally, width: int) -> Row:
    spans, counted, drawn = [], 0, 0
    for side, glyph, ink in _BAR:
        counted += tally.votes(side)
        cells = width * counted // max(1, tally.total) - drawn
        spans.append(Span(glyph * cells, ink))
        drawn += cells
    return Row(spans)


def _voter_row(view: View, tally: Tally, voter: Voter) -> Row:
    is_ours, buyer = voter.seat == view.empire.seat, voter.ballot.buyer if voter.ballot else None
    if buyer is not None:
        note = "sold to you" if buyer == view.empire.seat else "sold"
    elif voter.seat == tally.motion.sponsor:
        note = "sponsor" if tally.motion.resolution else "candidate"
    elif voter.backs is not None:
        note = "stands too" if voter.backs == voter.seat else "backs another"
    else:
        note = "no vote yet" if is_ours and voter.ballot is None else ""
    vote = VOTES[voter.vote]
    word = Span(f" {vote.text:<7}", vote.ink, vote.bold)
    points = signed(voter.points) if voter.leaning and not note else Span(note, Ink.DIM)
    name = Span("You", Ink.BRIGHT) if is_ours else Span(name_of(view, voter.seat))
    figure = partial(_same, voter.leaning) if voter.leaning else None
    return Row(name, [points, Span(f" {voter.votes:>5}"), word], figure=figure)


def _reason_rows(view: View, voter: Voter) -> list[Row]:
    if voter.leaning is None or voter.backs == voter.seat:
        return []
    rows = [Row(heading(name_of(view, voter.seat)), signed(voter.points))]
    if voter.ballot and voter.ballot.buyer is not None:
        rows.append(Row(Span(f"Sold its vote to {names(view, [voter.ballot.buyer])}", Ink.AMBER), indent=2))
    if voter.backs is not None:
        rows.append(Row(Span(f"Votes for {names(view, [voter.backs])}", Ink.AMBER), indent=2))
    reasons = [Row(part.label, signed(part.value), 2) for part in voter.leaning.parts]
    return rows + (reasons or [Row(Span("It has no stake in this", Ink.DIM), indent=2)])


def tally_groups(view: View, tally: Tally, width: int) -> tuple[list[list[Row]], list[list[Row]]]:
    """Returns the count, and then the members' reasons."""
    motion, effect = tally.motion, effect_text(view, tally.motion.resolution, tally.motion.target)
    if not is_tabled(view, tally):
        about = [Span(why_no_election(view) or "This is how the members would vote on you as ruler.")]
    elif motion.resolution is None:
        about = [Span(f"{motion_text(view, motion)}. "), Span(effect, Ink.BRIGHT)]
    else:
        about = [Span(effect, Ink.BRIGHT)]
        about += [Span(f" {owed}", Ink.WARN)] if (owed := owed_text(view, tally)) else []
    count = [Span(f"{tally.ayes} for", Ink.GOOD), Span(", "), Span(f"{tally.noes} against", Ink.ORANGE)]
    verdict = [Span(f"needs {tally.needed.text}: ", Ink.DIM), result(tally)]
    summary = [_bar(tally, width), Row(count, verdict, figure=partial(_same, tally.needed))]
    voters = [_voter_row(view, tally, voter) for voter in tally.voters]
    return [[Row(about)], summary, [Row("", Span("leaning votes".ljust(21), Ink.DIM)), *voters]], [
        _reason_rows(view, voter) for voter in tally.voters
    ]


def law_groups(view: View, law: Law) -> list[list[Row]]:
    seat, about = view.empire.seat, view.rules.resolutions[law.resolution].about
    facts = [Row(f"It holds until turn {law.until} ends."), Row(f"Voted for by {names(view, law.backers)}.")]
    facts += [Row(Span(f"Defied by {names(view, law.defiers)}.", Ink.ORANGE))] * bool(law.defiers)
    if seat in law.binds:
        ours = f"It binds you. If you defy it: {defiance_price(view, [s for s in law.backers if s != seat])}"
    else:
        ours = "You have defied it." if seat in law.defiers else "It gives you nothing to disobey."
    effect = Span(effect_text(view, law.resolution, law.target), Ink.BRIGHT)
    return [[Row(effect)], [Row(Span(about, Ink.DIM))] * bool(about), facts, [Row(ours)]]
