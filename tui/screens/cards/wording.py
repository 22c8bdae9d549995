"""Which of the chronicle's entries get a card, and what each card says."""

from typing import NamedTuple

from engine.attention.stopping import happened_lately
from engine.rules.races import Race
from engine.rules.wording import effects_text, goods_text
from engine.state.beacon import is_too_late, turns_to_hold
from engine.state.chronicle import BeaconDeed, Entry, Kind
from engine.state.war import Outcome
from engine.view.names import name_of
from engine.view.own import View
from tui.look.inks import Ink
from tui.news.story import system_name
from tui.screens.cards.pictures import Scene
from tui.text.numbers import counted
from tui.text.secrets import lasting_text
from tui.voice.facts import quote_in_chronicle
from tui.widgets.quote_text import Quote

# The kinds that get a card, the greatest first.
GREATEST = (
    Kind.FALL,
    Kind.BEACON,
    Kind.LOSS,
    Kind.CONQUEST,
    Kind.WAR,
    Kind.BATTLE,
    Kind.WORLD,
    Kind.COUNCIL,
    Kind.GREAT_WORK,
    Kind.SECRET,
    Kind.FAMINE,
    Kind.CONTACT,
)
_RECURRING = Kind.LOSS, Kind.CONQUEST, Kind.BATTLE, Kind.FAMINE
_MANY = 10  # a colony is small beside an empire of this many like it


class Card(NamedTuple):
    turn: int
    kind: Kind
    scene: Scene
    hues: tuple[Ink, Ink]  # of the side that the picture is about, and of the other
    title: str
    ink: Ink  # of the title
    text: str
    size: int = 0  # ranks the cards of one kind
    quote: Quote | None = None


def _is_more_of_the_same(view: View, entry: Entry) -> bool:
    """Returns whether the player has had such a moment already. The loss of home is always news."""
    prizes = [old for old in view.chronicle.entries if old.kind is Kind.WORLD]
    if entry.kind is Kind.WORLD:  # it passes from hand to hand
        is_ours = entry.seats == (view.empire.seat,)
        return any(old.turn < entry.turn and (old.seats == entry.seats or not is_ours) for old in prizes)
    if entry.kind is Kind.CONQUEST:
        here = (old for old in prizes if (old.turn, old.system) == (entry.turn, entry.system))
        if any(not _is_more_of_the_same(view, prize) for prize in here):
            return True  # the prize's card tells of it
    if entry.kind not in _RECURRING or (entry.kind is Kind.LOSS and entry.system == view.empire.home):
        return False
    return happened_lately(view, entry) or _is_one_of_many(view, entry)


def _is_one_of_many(view: View, entry: Entry) -> bool:
    """Returns whether a colony that changed hands is not the first, and is a small part of the empire."""
    if not any(old.kind is entry.kind and old.turn < entry.turn for old in view.chronicle.entries):
        return False
    if entry.kind is Kind.CONQUEST:
        return entry.count * _MANY < view.empire.census
    return entry.kind is Kind.LOSS and len(view.empire.colonies) >= _MANY


def card_for(view: View, entry: Entry) -> Card | None:
    """Returns the card for an entry of the turn that has just ended, if its kind has one."""
    if entry.kind not in GREATEST or (entry.kind is Kind.BEACON and entry.name != BeaconDeed.LIT):
        return None
    if _is_more_of_the_same(view, entry):
        return None
    seat = entry.seats[0] if entry.seats else view.empire.seat
    other, race = name_of(view, seat), _race(view, seat)
    place = "" if entry.system is None else system_name(view, entry.system)
    ours, theirs = Ink(view.rules.races[view.empire.race].hue), Ink(race.hue) if race else Ink.GREY
    theirs = Ink.GREY if theirs is ours and seat != view.empire.seat else theirs
    us, them = (ours, theirs), (theirs, ours)
    colonies, quote = len(view.empire.colonies), quote_in_chronicle(view, entry)

    def card(scene: Scene, hues: tuple[Ink, Ink], title: str, ink: Ink, text: str, size: int = 0) -> Card:
        return Card(entry.turn, entry.kind, scene, hues, title, ink, text.strip(), size, quote)

    match entry.kind:
        case Kind.CONTACT:
            text = f"You have met the {other}. {_holdings(view, seat)} {race.about if race else ''}"
            return card(Scene.CONTACT, us, "First contact", Ink.ACCENT, text)
        case Kind.WAR:
            text = f"{_cause_of_war(view, entry, other)} {_holdings(view, seat)}"
            return card(Scene.WAR, us, f"War with the {other}", Ink.BAD, text)
        case Kind.BATTLE:
            foes = " and the ".join(name_of(view, foe) for foe in entry.seats)
            hues, ink, result = {
                Outcome.WON: (us, Ink.GOOD, f"You have beaten the {foes}."),
                Outcome.LOST: (them, Ink.BAD, f"You were beaten by the {foes}."),
            }.get(entry.outcome or Outcome.DRAWN, (us, Ink.WARN, f"You fought the {foes} to a draw."))
            toll = f"you lost {entry.our_losses} and they lost {entry.their_losses}"
            text = f"{result} Of the {entry.count} units that fought, {toll}."
            return card(Scene.BATTLE, hues, f"The battle of {place}", ink, text, entry.count)
        case Kind.CONQUEST:
            text = f"Your troops have taken {place} from the {other}, with {entry.count} Census."
            text += f" You now hold {_colonies(colonies)}."
            return card(Scene.CONQUEST, us, f"{place} is yours", Ink.GOOD, text, entry.count)
        case Kind.LOSS:
            is_home = entry.system == view.empire.home
            text = f"The troops of the {other} have taken {place}{', your home' * is_home}."
            text += f" You have {_colonies(colonies)} left."
            return card(Scene.LOSS, them, f"{place} has fallen", Ink.BAD, text, is_home)
        case Kind.COUNCIL:
            text = (
                f"Every empire has a seat, and each Census is a vote. It first meets on turn {entry.count}."
            )
            text += " Whoever it elects as ruler wins the campaign." * view.rules.victory.by_council
            return card(Scene.COUNCIL, us, "The Council forms", Ink.ACCENT, text)
        case Kind.BEACON:
            is_ours = entry.seats == (view.empire.seat,)
            hues, ink = them if entry.seats else (Ink.GREY, ours), Ink.GOOD if is_ours else Ink.WARN
            return card(Scene.BEACON, hues, f"The Beacon of {place} is lit", ink, _lighting(view, entry))
        case Kind.FAMINE:
            elsewhere = f", and in {_colonies(entry.count - 1)} more" * (entry.count > 1)
            colony = view.empire.colony(entry.system)
            left = f"{place} is down to {colony.census} Census." if colony else ""
            text = f"People are dying of hunger at {place}{elsewhere}. {left}"
            return card(Scene.FAMINE, us, f"Famine at {place}", Ink.BAD, text, entry.count)
        case Kind.SECRET:
            secret = view.rules.secrets[entry.name]
            reward = list(secret.choices.values())[entry.count]
            text = f'{secret.about} The choice was "{reward.name}".'
            return card(Scene.SECRET, us, f"The {secret.name.lower()} at {place}", Ink.VIOLET, text)
        case Kind.WORLD:
            secret, is_ours = view.rules.secrets[entry.name], seat == view.empire.seat
            holds = "You hold" if is_ours else f"The {other} holds"
            text = f"{holds} the {secret.name.lower()}. {lasting_text(view.rules, secret)}"
            return card(Scene.SECRET, them, f"The prize of {place}", Ink.GOOD if is_ours else Ink.WARN, text)
        case Kind.GREAT_WORK:
            text = f"The {entry.name} stands complete at {place}."
            for work in view.rules.great_works.values():
                if work.name == entry.name:
                    gives = effects_text(view.rules, work.effects)
                    text += f" {work.about}" * bool(work.about) + f" Every colony: {gives}" * bool(gives)
            return card(Scene.GREAT_WORK, us, f"The {entry.name}", Ink.AMBER, text)
    is_us = seat == view.empire.seat
    title = "The fall of your empire" if is_us else f"The fall of the {other}"
    return card(Scene.FALL, them, title, Ink.BAD if is_us else Ink.WARN, _fall(view, entry, seat), is_us)


def _lighting(view: View, entry: Entry) -> str:
    rules, is_ours = view.rules, entry.seats == (view.empire.seat,)
    builder = f"The {name_of(view, entry.seats[0])} has" if entry.seats else "Strangers have"
    text = f"{'You have' if is_ours else builder} finished a Beacon, and the whole galaxy can see it."
    hold = turns_to_hold(rules)
    if view.verdict or is_too_late(rules, entry.turn):
        return f"{text} It comes too late to decide the campaign."
    text += f" If it shines for {counted(hold, 'turn')}, {'you win' if is_ours else 'its builders win'}."
    if is_ours:
        return f"{text} It needs {goods_text(rules, rules.beacon.power)} a turn, and no blockade."
    return f"{text} A blockade puts it out, and taking the colony destroys it."


def _race(view: View, seat: int) -> Race | None:
    """Returns an empire's race. One that is out is no longer known, but its name gives it away."""
    races = view.rules.races
    known = {view.empire.seat: view.empire.race} | {one.seat: one.race for one in view.known_empires}
    if seat in known:
        return races[known[seat]]
    return next((race for race in races.values() if name_of(view, seat) in race.empires), None)


def _colonies(count: int) -> str:
    return "1 colony" if count == 1 else f"{count or 'no'} colonies"


def _holdings(view: View, seat: int) -> str:
    """Names the largest colony of an empire's that is on the player's charts."""
    seen = [(colony.census, system) for system, colony in view.foreign.items() if colony.seat == seat]
    if not seen:
        return "You know of none of its colonies."
    census, system = max(seen)
    others = counted(len(seen) - 1, "other system")
    more = f", and {others} that you know of" * (len(seen) > 1)
    return f"It holds {system_name(view, system)}, with {census} Census{more}."


def _cause_of_war(view: View, entry: Entry, enemy: str) -> str:
    is_ours = entry.by == view.empire.seat
    if entry.by is None:
        return f"The Tension with the {enemy} has boiled over."
    if len(entry.seats) == 1:
        return f"You have declared war on the {enemy}." if is_ours else f"The {enemy} declared war on you."
    ally = name_of(view, entry.seats[1])
    if is_ours:
        return f"Your Alliance with the {ally} takes you to war."
    return f"The {enemy} joined the {ally} in the war against you."


def _fall(view: View, entry: Entry, seat: int) -> str:
    you = view.empire.seat
    who = "You" if seat == you else f"The {name_of(view, seat)}"
    if entry.by is None:
        how = "ran out of colonies and convoys"
    else:
        how = f"capitulated to {'you' if entry.by == you else 'the ' + name_of(view, entry.by)}"
    return f"{who} {how}. {'Your' if seat == you else 'Its'} story ends after {counted(entry.turn, 'turn')}."
