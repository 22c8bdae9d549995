"""What must hold of each dilemma, so that one which loads can be worded, answered and saved."""

from engine.base.errors import require, within
from engine.base.field_types import hint
from engine.rules.dilemmas import Answer, Dilemma, EmpireIs, Outcome, Trigger
from engine.rules.effects import Effects
from engine.rules.leaders import SLOT
from engine.rules.model import Rules

_MOST_EFFECT = 100  # of those effects that add up to a save's counts
_MOST_UNITS = 100
# What each blank needs in `when`.
_NEEDS = {"good": "good", "food": "food", "other": "neighbour", "ship": 'empire = ["armed"]'}
# The blank that each key depends on.
_USES = {
    "gains_good": "good", "price_good": "good", "yields": "good",
    "wild": "food", "incident": "other", "ships": "ship",
}  # fmt: skip


def blanks_of(when: Trigger) -> set[str]:
    """Returns the things that a trigger names."""
    named = {"good": when.good, "food": when.food, "other": when.neighbour}
    return {"place", *(blank for blank in named if named[blank]), *["ship"] * (EmpireIs.ARMED in when.empire)}


def check_dilemmas(rules: Rules) -> None:
    for key, dilemma in rules.dilemmas.items():
        with within("dilemmas", key):
            _check_dilemma(rules, key, dilemma)


def _check_dilemma(rules: Rules, key: str, dilemma: Dilemma) -> None:
    answers, blanks = dilemma.answers, blanks_of(dilemma.when)
    require(2 <= len(answers) <= 3, f"expected two or three answers, found {len(answers)}", "answers")
    if dilemma.default not in answers:
        require(False, f"unknown answer {dilemma.default!r}; {hint(dilemma.default, answers)}", "default")
    default = answers[dilemma.default]
    is_safe = not (any(default.price.values()) or default.price_good or default.chance)
    require(is_safe, "expected an answer with no price and no chance, since silence gives it", "default")
    for good in dilemma.when.among:
        require(good in rules.wares, f"expected wares of the Store, found {good!r}", "when", "among")
    require(dilemma.when.good or not dilemma.when.among, "it needs `good` beside it", "when", "among")
    has_blank = any(blank in blanks for blank in SLOT.findall(dilemma.name))  # other braces are only text
    require(not has_blank, "expected a name with no blanks", "name")
    _check_text(dilemma.text, blanks, "text")
    for name, answer in answers.items():
        with within("answers", name):
            _check_answer(rules, key, answer, blanks)


def _check_answer(rules: Rules, key: str, answer: Answer, blanks: set[str]) -> None:
    _check_text(answer.label, blanks, "label")
    for good in answer.price:
        resource = rules.resources[good]
        is_kept = resource.stored and resource.held_by == "empire"
        require(is_kept, "expected a resource that an empire keeps in stock", "price", good)
    is_gamble = (answer.won, answer.lost) != (Outcome(), Outcome())
    require(
        answer.chance or not is_gamble, "expected a chance above 0, since it has `won` or `lost`", "chance"
    )
    require(is_gamble or not answer.chance, "a gamble needs `won` or `lost`", "chance")
    _check_outcome(rules, key, answer, blanks)
    for name, outcome in (("won", answer.won), ("lost", answer.lost)) if is_gamble else ():
        with within(name):
            _check_outcome(rules, key, outcome, blanks)


def _check_outcome(rules: Rules, key: str, outcome: Outcome, blanks: set[str]) -> None:
    _check_text(outcome.told, blanks, "told")
    for name, blank in _USES.items():
        if blank not in blanks:
            require(not getattr(outcome, name, 0), f"it needs {_NEEDS[blank]} in `when`", name)
    for design, count in outcome.units.items():
        require(count <= _MOST_UNITS, f"expected at most {_MOST_UNITS}, found {count:,}", "units", design)
    if outcome.turns:
        require(outcome.yields or outcome.effects != Effects(), "it needs `effects` or `yields`", "turns")
        lasting = not (outcome.effects.capacity or outcome.effects.plots)
        require(lasting, "expected 0: Capacity and plots cannot be taken back", "turns")
    for name in ("capacity", "growth", "field_time"):
        is_small = abs(getattr(outcome.effects, name)) <= _MOST_EFFECT
        require(is_small, f"expected at most {_MOST_EFFECT}", "effects", name)
    for region in outcome.effects.runs:
        require(region not in rules.sliders, "expected a region without a slider", "effects", "runs", region)
    if outcome.sequel:
        require(outcome.sequel != key, "expected another dilemma, since none comes twice", "sequel")
        for blank in sorted(blanks_of(rules.dilemmas[outcome.sequel].when) - blanks):
            require(False, f"the sequel names {{{blank}}}, so this needs {_NEEDS[blank]} in `when`", "sequel")


def _check_text(text: str, blanks: set[str], key: str) -> None:
    for blank in SLOT.findall(text):
        if blank in _NEEDS:
            require(blank in blanks, f"{{{blank}}} needs {_NEEDS[blank]} in `when`", key)
        elif blank != "place":
            require(False, f"unknown blank {{{blank}}}; {hint(blank, ['place', *_NEEDS])}", key)
