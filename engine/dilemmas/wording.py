"""A dilemma's texts with their blanks filled, and its prices and outcomes in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from engine.base.field_types import LONGEST_PROSE
from engine.dilemmas.amounts import effects_of, gains_of, price_of, units_of
from engine.dilemmas.settling import outcomes_of
from engine.rules.dilemmas import Answer, Outcome, Reach
from engine.rules.effects import Effects
from engine.rules.leaders import SLOT
from engine.rules.model import Rules
from engine.rules.wording import effects_text, goods_text, product_name
from engine.state.dilemmas import Case, DilemmaSettled
from engine.state.news import OTHER, PLACE
from engine.view.names import name_of
from engine.view.own import View

_COSTS = "inputs", "markup", "markdown"  # the effects of which more is worse


class Phrase(NamedTuple):
    """One thing that an outcome does. `sign` is 1 if it is good, -1 if it is bad, and 0 if it is neither."""

    text: str
    sign: int


def names_in(view: View, case: Case) -> dict[str, str]:
    return {
        "place": view.chart.systems[case.system].name,
        "good": product_name(view.rules, case.good) if case.good else "",
        "food": case.food or "",
        "other": "" if case.other is None else name_of(view, case.other),
        "ship": view.designs[case.ship].name if case.ship else "",
    }


def filled(text: str, names: Mapping[str, str]) -> str:
    """Fills the blanks in one pass, so that no name is itself read as one."""
    return SLOT.sub(lambda blank: names.get(blank[1], blank[0]), text)


def told(view: View, settled: DilemmaSettled, lasting: bool = False) -> str:
    """Says what came of an answer. A `lasting` text leaves blank the names that can change."""
    answer = view.rules.dilemmas[settled.case.dilemma].answers[settled.answer]
    text = " ".join(outcome.told for outcome in outcomes_of(answer, settled.won) if outcome.told)
    names = names_in(view, settled.case) | ({"place": PLACE, "other": OTHER} if lasting else {})
    return filled(text or f"The answer at {PLACE} was: {answer.label}.", names)[:LONGEST_PROSE]


def price_text(view: View, case: Case, answer: Answer) -> str:
    return goods_text(view.rules, price) if (price := price_of(case, answer)) else ""


def phrases(view: View, case: Case, outcome: Outcome) -> list[Phrase]:
    """Returns all that an outcome would do in this case."""
    reach, names = view.rules.dilemmas[case.dilemma].reach, names_in(view, case)
    gains = gains_of(case, outcome)
    gained = [goods_text(view.rules, gains)] if gains else []
    gained += [f"{n} × {view.designs[design].name}" for design, n in units_of(view, case, outcome).items()]
    return [
        *[Phrase(f"Gain {', '.join(gained)}", 1)] * bool(gained),
        *changes(view.rules, outcome, effects_of(case, outcome), reach, names),
    ]


def changes(
    rules: Rules, outcome: Outcome, effects: Effects, reach: Reach, names: Mapping[str, str]
) -> Iterator[Phrase]:
    """Yields the parts of an outcome that do not scale with Output."""
    place = names["place"]
    where = "everywhere" if reach is Reach.EMPIRE else f"at {place}"
    for change, text in (
        (outcome.census, f"Census {outcome.census:+} at {place}"),
        (outcome.productivity, f"Productivity {outcome.productivity:+} at {place}"),
        (outcome.morale, f"Morale {outcome.morale:+} {where}"),
        (-outcome.unrest, _unrest_text(outcome.unrest)),
        (outcome.wild, f"{names['food']} in the wild {outcome.wild:+}%"),
    ):
        if change:
            yield Phrase(text, 1 if change > 0 else -1)
    length = {0: "for good", 1: "this turn"}.get(outcome.turns, f"for {outcome.turns} turns")
    for sign in (1, -1):
        if text := effects_text(rules, _with_sign(effects, sign)):
            text, scope = text.removesuffix(".").replace(";", ","), f"{where} {length}"
            # After a list, the place and the time would seem to belong to its last item only.
            leads = f"{scope[0].upper()}{scope[1:]}: {text}"
            yield Phrase(leads if "," in text else f"{text} {scope}", sign)
    if outcome.incident:
        opinion = rules.memory.deeds[outcome.incident].opinion
        yield Phrase(f"Opinion {opinion:+} with {names['other']}", 1 if opinion > 0 else -1)
    if outcome.sequel:
        yield Phrase(f"More will come of it in {outcome.after} turns", 0)


def _unrest_text(turns: int) -> str:
    span = f"{abs(turns)} turn{'s' * (abs(turns) != 1)}"
    return f"Restlessness lasts {span} longer" if turns > 0 else f"Restlessness ends {span} sooner"


def _with_sign(effects: Effects, sign: int) -> Effects:
    """Returns only the effects that help, or for -1 only those that harm."""
    kept: dict[str, Any] = {}
    for name in Effects.__struct_fields__:
        way = -sign if name in _COSTS else sign
        if isinstance(value := getattr(effects, name), dict):
            kept[name] = type(value)({key: n for key, n in value.items() if n * way > 0})
        elif isinstance(value, int) and value * way > 0:
            kept[name] = value
    return Effects(**kept)


def answer_text(view: View, case: Case, answer: Answer) -> str:
    """Words an answer's known effects, and the odds of its gamble, in one line."""

    def listed(outcome: Outcome) -> str:
        return "; ".join(phrase.text for phrase in phrases(view, case, outcome))

    parts = [listed(answer), *(f"{chance}%: {listed(way) or 'Nothing'}" for chance, way in answer.gambles)]
    return " ".join(f"{part}." for part in parts if part) or "Nothing changes."
