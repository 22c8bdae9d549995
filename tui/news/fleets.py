"""News of fleets and exploring."""

from engine.fleets.standing_down import FOES_GONE
from engine.galaxy.worth import capacity, raw
from engine.state import fleet_news, news
from engine.view.own import View
from tui.news.story import Gist, Story, Tone, missed_roll, several, system_name, tell, with_names
from tui.text.numbers import counted


def _called(view: View, id: int) -> str:
    fleet = view.empire.fleet(id)
    return f"{id} ({fleet.name})" if fleet and fleet.name else str(id)


@tell.register
def _explored(event: news.Explored, view: View) -> Story:
    found = view.chart.systems[event.system]
    worth = f"Capacity {capacity(view.rules, found).value}, RAW {raw(view.rules, found).value}"
    finders = "Surveyors at" if event.surveyed else "Scouts from"
    text = f"{finders} {system_name(view, event.origin)} found {found.name}: {worth}."
    return Story(Tone.GOOD, text, "Galaxy", event.system)


@tell.register
def _found_nothing(event: news.FoundNothing, view: View) -> Story:
    roll = missed_roll(event.roll, event.bonus, view.rules.fleets.explore_die)
    text = f"Scouts at {system_name(view, event.system)} found no way through. {roll}"
    gist = Gist("Scouts found no way", f"from {system_name(view, event.system)}")
    return Story(Tone.PLAIN, text, "Galaxy", event.system, gist=gist)


@tell.register
def _arrived(event: news.Arrived, view: View) -> Story:
    text = f"Fleet {_called(view, event.fleet)} reached {system_name(view, event.system)} and awaits orders."
    gist = Gist("Arrived", f"#{event.fleet} at {system_name(view, event.system)}")
    return Story(Tone.PLAIN, text, "Galaxy", event.system, gist=gist)


@tell.register
def _caught_up(event: fleet_news.CaughtUp, view: View) -> Story:
    place = system_name(view, event.system)
    text = f"{counted(event.count, 'unit')} joined fleet {_called(view, event.fleet)} at {place}."
    return Story(Tone.PLAIN, text, "Galaxy", event.system, gist=Gist("Joined", f"#{event.fleet} at {place}"))


@tell.register
def _pressed_on(event: fleet_news.PressedOn, view: View) -> Story:
    text = f"Fleet {_called(view, event.fleet)} goes on to invade {system_name(view, event.system)}."
    if event.passed:
        names = ", ".join(system_name(view, system) for system in event.passed)
        text += f" It passes over {names}, where its orders no longer hold."
    return Story(Tone.PLAIN, text, "Galaxy", event.system)


@tell.register
def _intercepted(event: fleet_news.Intercepted, view: View) -> Story:
    text = f"Hostile forces stopped fleet {_called(view, event.fleet)} at {system_name(view, event.system)}."
    return Story(Tone.WARNING, text, "Galaxy", event.system)


@tell.register
def _met_in_lane(event: fleet_news.MetInLane, view: View) -> Story:
    fate = "was driven back" if event.driven_back else "drove them back"
    fleet = _called(view, event.fleet)
    text = f"Fleet {fleet} met hostile forces in a lane, and {fate} to {system_name(view, event.system)}."
    return Story(Tone.WARNING, text, "Galaxy", event.system)


@tell.register
def _stood_down(event: fleet_news.StoodDown, view: View) -> Story:
    text = f"Fleet {_called(view, event.fleet)} awaits orders at {system_name(view, event.system)}."
    if event.reason == FOES_GONE and event.place == event.system:  # as after every attack that succeeds
        return Story(Tone.PLAIN, f"{text} Its attack is over, and its foes are gone.", "Galaxy", event.system)
    reason = with_names(view, event.reason, event.place, event.other)
    return Story(Tone.WARNING, f"{text} {reason}", "Galaxy", event.system)


@tell.register
def _imperilled(event: fleet_news.Imperilled, view: View) -> Story:
    tolls = ((event.crippled, "crippled"), (event.lost, "lost"))
    toll = " and ".join(f"{count} {fate}" for count, fate in tolls if count)
    fleet = _called(view, event.fleet)
    text = f"Fleet {fleet} met peril exploring from {system_name(view, event.system)}: {toll}."
    return Story(Tone.BAD, text, "Galaxy", event.system)


@tell.register
def _turned_back(event: fleet_news.TurnedBack, view: View) -> Story:
    fleet = _called(view, event.fleet)
    text = f"Fleet {fleet} will be mended at {system_name(view, event.system)}, then explore again."
    gist = Gist("Scouts turned back for repair", f"#{event.fleet} to {system_name(view, event.system)}")
    return Story(Tone.PLAIN, text, "Galaxy", event.system, gist=gist)


@tell.register
def _left_supply(event: fleet_news.LeftSupply, view: View) -> Story:
    span = f"can last {counted(event.turns, 'more turn')}" if event.turns else "can last no longer"
    fleet = _called(view, event.fleet)
    text = f"Fleet {fleet} is out of supply at {system_name(view, event.system)}, and {span}."
    gist = Gist("Out of supply", f"#{event.fleet} at {system_name(view, event.system)} ({event.turns} left)")
    return Story(Tone.WARNING, text, "Galaxy", event.system, gist=gist)


@tell.register
def _perished(event: fleet_news.Perished, view: View) -> Story:
    return Story(
        Tone.BAD, perishing(view, event, "were" if event.count > 1 else "was"), "Galaxy", event.system
    )


def perishing(view: View, loss: fleet_news.Perished, verb: str) -> str:
    what = several(loss.count, loss.name)
    fate = "crippled" if loss.crippled else "lost"
    return f"{what} at {system_name(view, loss.system)} {verb} {fate}, for want of supply."
