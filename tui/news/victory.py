"""News of the verdict, and of empires that are out."""

from engine.state.victory import Ascendant, Decided, Eliminated
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import WATCH, Story, Tone, tell
from tui.text.ways_to_win import has_won, verdict_text, warning_text


@tell.register
def _decided(event: Decided, view: View) -> Story:
    if view.verdict is None:
        return Story(Tone.PLAIN, "The campaign is undecided.", "Empire")
    tone = Tone.GOOD if has_won(view, view.verdict) else Tone.BAD
    return Story(tone, verdict_text(view, view.verdict), "Empire")


@tell.register
def _eliminated(event: Eliminated, view: View) -> Story:
    if event.seat == view.empire.seat:
        return Story(Tone.BAD, "Your empire is out: it has no colony and no convoy.", "Galaxy")
    text = f"{name_of(view, event.seat)} is out: it has no colony and no convoy."
    return Story(Tone.WARNING, text, "Galaxy")


@tell.register
def _ascendant(event: Ascendant, view: View) -> Story:
    tone = Tone.GOOD if view.empire.seat in event.seats else Tone.WARNING
    return Story(tone, warning_text(view, event), "Diplomacy", subject=WATCH)
