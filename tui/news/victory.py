"""News of the verdict, and of empires that are out."""

from engine.rules.wording import goods_text
from engine.state.beacon import BeaconChanged, BeaconStep
from engine.state.victory import Ascendant, Decided, Eliminated, EndOffered, Way
from engine.state.war import Capitulated
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import WATCH, Story, Tone, system_name, tell
from tui.text.foregone import end_offer_text
from tui.text.ways_to_win import has_won, verdict_text, warning_text


@tell.register
def _decided(event: Decided, view: View) -> Story:
    if view.verdict is None:
        return Story(Tone.PLAIN, "The campaign is undecided.", "Empire")
    tone = Tone.GOOD if has_won(view, view.verdict) else Tone.BAD
    return Story(tone, verdict_text(view, view.verdict), "Empire")


@tell.register
def _end_offered(event: EndOffered, view: View) -> Story:
    return Story(Tone.GOOD if event.won else Tone.WARNING, end_offer_text(event.won), "Empire")


@tell.register
def _eliminated(event: Eliminated, view: View) -> Story:
    if event.seat == view.empire.seat:
        return Story(Tone.BAD, "Your empire is out: it has no colony and no convoy.", "Galaxy")
    text = f"{name_of(view, event.seat)} is out: it has no colony and no convoy."
    surrenders = {(news.loser, news.victor) for news in view.empire.news if isinstance(news, Capitulated)}
    return Story(Tone.GOOD if (event.seat, view.empire.seat) in surrenders else Tone.WARNING, text, "Galaxy")


@tell.register
def _ascendant(event: Ascendant, view: View) -> Story:
    is_dark = event.way is Way.BEACON and event.held >= event.total and event.wins_on is None
    tone = Tone.GOOD if view.empire.seat in event.seats and not is_dark else Tone.WARNING
    return Story(tone, warning_text(view, event), "Diplomacy", subject=WATCH)


@tell.register
def _beacon_changed(event: BeaconChanged, view: View) -> Story:
    rules, is_ours = view.rules, event.seat == view.empire.seat
    owner = "You" if is_ours else name_of(view, event.seat)
    place, stages = system_name(view, event.system), len(rules.beacon_stages)
    beacon = f"Your Beacon at {place}" if is_ours else f"The Beacon of {owner} at {place}"
    text = {
        BeaconStep.BEGUN: f"{owner} began a Beacon at {place}. The whole galaxy knows of it.",
        BeaconStep.RAISED: f"{beacon} is finished, and lit."
        if event.stages >= stages
        else f"{beacon} has {event.stages} of its {stages} stages.",
        BeaconStep.UNPOWERED: f"{beacon} went dark for want of {goods_text(rules, rules.beacon.power)}.",
        BeaconStep.BLOCKADED: f"{beacon} went dark under blockade, and its count starts again.",
        BeaconStep.ABANDONED: f"{beacon} was abandoned.",
        BeaconStep.DESTROYED: f"{beacon} was destroyed with the loss of its colony.",
    }[event.step]
    is_gain = event.step in (BeaconStep.BEGUN, BeaconStep.RAISED)
    tone = Tone.GOOD if is_gain == is_ours else Tone.BAD if is_ours else Tone.WARNING
    return Story(tone, text, "Galaxy", event.system)
