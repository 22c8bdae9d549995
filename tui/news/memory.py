"""News of incidents and of warnings before war."""

from engine.base.amounts import units
from engine.diplomacy.memory import incident_name
from engine.state.memory import Outcome, Remembered, Ultimatum, Want, Warned
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import Story, Tone, system_name, tell

SUBJECT = "Diplomacy"


def demand_text(view: View, ultimatum: Ultimatum) -> str:
    """Returns what would satisfy a warning, such as "cede Vega or pay 400 credits"."""
    pay = f"pay {units(ultimatum.credits)} credits"
    if ultimatum.system is None:
        return pay
    place = system_name(view, ultimatum.system)
    if ultimatum.want is Want.CEDE:
        return f"cede {place} or {pay}"
    return f"withdraw the warships at {place} from the border or {pay}"


def grievance_text(view: View, ultimatum: Ultimatum) -> str:
    """Returns the cause of a warning, such as "a colony taken (Vega)"."""
    name = incident_name(view, ultimatum.grievance) if ultimatum.grievance else "The border"
    return name[0].lower() + name[1:]


@tell.register
def _warned(event: Warned, view: View) -> Story:
    warning, other = event.ultimatum, name_of(view, event.other)
    demand, cause, until = demand_text(view, warning), grievance_text(view, warning), warning.until
    match warning.outcome, warning.by == view.empire.seat:
        case Outcome.WAITING, False:
            tone, text = Tone.BAD, f"{other} warns of war over {cause}: {demand} by turn {until}."
        case Outcome.WAITING, True:
            tone, text = Tone.PLAIN, f"You have warned {other} to {demand} by turn {until}."
        case Outcome.HEEDED, False:
            tone, text = Tone.GOOD, f"{other} is satisfied, and will keep the peace until turn {until}."
        case Outcome.HEEDED, True:
            tone, text = Tone.GOOD, f"{other} heeds your warning. You owe it peace until turn {until}."
        case _, False:
            tone, text = Tone.BAD, f"You have defied the warning of {other}. It may now declare war."
        case _:
            tone, text = Tone.WARNING, f"{other} defies your warning."
    return Story(tone, text, "Diplomacy", what=other, subject=SUBJECT)


@tell.register
def _remembered(event: Remembered, view: View) -> Story:
    other, incident = name_of(view, event.other), event.incident
    name = incident_name(view, incident)
    verb = "holds this against you" if incident.size < 0 else "will remember this kindly"
    text = f"{other} {verb}: {name[0].lower()}{name[1:]}, {incident.size:+} to its opinion."
    return Story(Tone.PLAIN, text, "Diplomacy", what=other, subject=SUBJECT)
