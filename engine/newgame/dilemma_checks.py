"""What must hold of the dilemmas in a game that was read from a file."""

from engine.base.errors import require, within
from engine.base.field_types import hint
from engine.rules.model import Rules
from engine.state.dilemmas import Case, DilemmaArose, DilemmaSettled
from engine.state.empire import Empire
from engine.state.news import News


def check_fortune(rules: Rules, empire: Empire) -> None:
    if case := empire.fortune.waiting:
        with within("waiting"):
            _check_case(rules, empire, case)
    for place, sequel in enumerate(empire.fortune.sequels):
        with within("sequels", place, "case"):
            _check_case(rules, empire, sequel.case)


def check_dilemma_news(rules: Rules, empire: Empire, event: News) -> None:
    if isinstance(event, DilemmaArose | DilemmaSettled):
        with within("case"):
            _check_case(rules, empire, event.case)
    if isinstance(event, DilemmaSettled):
        answers = rules.dilemmas[event.case.dilemma].answers
        require(event.answer in answers, f"unknown answer; {hint(event.answer, answers)}", "answer")


def _check_case(rules: Rules, empire: Empire, case: Case) -> None:
    require(case.system in empire.explored, "expected a system that the empire has explored", "system")
    require(case.other != empire.seat, "expected another empire", "other")
    if case.ship:
        design = rules.designs[case.ship]
        is_known = design.seat is None or case.ship in empire.known_designs
        require(is_known, "expected a design that the empire knows", "ship")
