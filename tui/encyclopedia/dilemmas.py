"""The entries for the dilemmas that the rules list."""

from collections.abc import Iterator, Mapping

from engine.base.amounts import units
from engine.dilemmas.wording import changes, filled
from engine.rules.dilemmas import Answer, Dilemma, Outcome, Reach
from engine.rules.model import Rules
from engine.rules.wording import goods_text, product_name
from tui.encyclopedia.entry import Entry, Paragraph, Section
from tui.encyclopedia.formatting import Formatter, body, facts, spoken
from tui.look.inks import Ink
from tui.widgets.spans import Span

_NAMES = {"place": "the colony", "good": "that good", "food": "native food", "other": "the neighbour"}
_IN_A_STORY = {
    "place": "(colony)",
    "good": "(good)",
    "food": "(food)",
    "other": "(neighbour)",
    "ship": "(ship)",
}


def dilemmas(formatter: Formatter) -> Iterator[Entry]:
    rules = formatter.rules
    for key, dilemma in rules.dilemmas.items():
        whose = "the empire's" if dilemma.reach is Reach.EMPIRE else "the colony's"
        answers = (
            Paragraph(
                [
                    Span(filled(answer.label, _IN_A_STORY), Ink.BRIGHT, bold=True),
                    f"{' (the default)' * (name == dilemma.default)}. {_answer(rules, dilemma, answer)}",
                ]
            )
            for name, answer in dilemma.answers.items()
        )
        about = facts(
            ("Arises", _trigger(rules, dilemma)),
            ("Luck", dilemma.luck.capitalize()),
            ("Amounts", f"For each point of {whose} Output"),
        )
        outcomes = (outcome for answer in dilemma.answers.values() for outcome in answer.outcomes)
        sequels = dict.fromkeys(f"dilemmas.{outcome.sequel}" for outcome in outcomes if outcome.sequel)
        text = body(filled(dilemma.text, _IN_A_STORY), about, *answers)
        yield Entry(
            f"dilemmas.{key}", Section.DILEMMAS, dilemma.name, "Dilemma", text, ("dilemmas", *sequels)
        )


def _trigger(rules: Rules, dilemma: Dilemma) -> str:
    if not dilemma.weight:
        return "Only as a sequel"
    when = dilemma.when
    wares = " or ".join(product_name(rules, good) for good in when.among) or "a ware"
    parts = (
        when.from_turn and f"from turn {when.from_turn}",
        when.to_turn is not None and f"until turn {when.to_turn}",
        when.colonies > 1 and f"{when.colonies} or more colonies",
        when.empire and f"the empire is {' and '.join(map(spoken, when.empire))}",
        when.colony and f"a colony is {' and '.join(when.colony)}",
        when.census > 1 and f"Census {when.census} or more",
        when.building and f"it has a {rules.buildings[when.building].name}",
        when.trait and f"its system has {rules.traits[when.trait].name}",
        when.terrain and f"it holds a plot of {rules.terrains[when.terrain].name}",
        when.good and f"{wares} is {'in glut' if when.good == 'glut' else when.good}",
        when.food and f"a native food is {when.food}",
        when.neighbour and f"a neighbour is {'an enemy' if when.neighbour == 'enemy' else when.neighbour}",
    )
    text = "; ".join(str(part) for part in parts if part) or "at any time"
    return text[0].upper() + text[1:]


def _answer(rules: Rules, dilemma: Dilemma, answer: Answer) -> str:
    price = _amounts(rules, answer.price, answer.price_good)
    parts = [price and f"Pay {price}", _outcome(rules, dilemma, answer)]
    if answer.chance:
        won, lost = (_outcome(rules, dilemma, outcome) or "nothing" for outcome in (answer.won, answer.lost))
        parts += [f"With a chance of {answer.chance}%: {won}", f"Otherwise: {lost}"]
    return " ".join(f"{part}." for part in parts if part) or "Nothing changes."


def _outcome(rules: Rules, dilemma: Dilemma, outcome: Outcome) -> str:
    gains = _amounts(rules, outcome.gains, outcome.gains_good)
    length = f"for {outcome.turns} turns" if outcome.turns else "for good"
    parts = (
        gains and f"Gain {gains}",
        outcome.ships and f"Gain {units(outcome.ships)} credits' worth of your chief warship",
        *(f"Gain {n} × {rules.designs[design].name} in all" for design, n in outcome.units.items()),
        outcome.yields and f"That good's MULEs {outcome.yields:+}% {length}",
        *(phrase.text for phrase in changes(rules, outcome, outcome.effects, dilemma.reach, _NAMES)),
    )
    return ". ".join(str(part)[0].upper() + str(part)[1:] for part in parts if part)


def _amounts(rules: Rules, goods: Mapping[str, int], of_named_good: int) -> str:
    listed = [goods_text(rules, goods)] if goods else []
    return ", ".join([*listed, *[f"{units(of_named_good)} of that good"] * bool(of_named_good)])
