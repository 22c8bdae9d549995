"""News of dilemmas, and the one that waits in plain lines."""

from engine.dilemmas.coming import full_price
from engine.dilemmas.settling import waiting_case, why_cannot_pay
from engine.dilemmas.wording import answer_text, filled, names_in, price_text, told
from engine.rules.wording import goods_text
from engine.state.dilemmas import Case, DilemmaArose, DilemmaSettled, Sequel
from engine.view.own import View
from tui.news.story import Story, Tone, system_name, tell

SUBJECT = "Colonies"


def _label(view: View, case: Case, answer: str) -> str:
    return filled(view.rules.dilemmas[case.dilemma].answers[answer].label, names_in(view, case))


def waiting_name(view: View) -> str:
    return view.rules.dilemmas[case.dilemma].name if (case := waiting_case(view)) else ""


def silence_text(view: View) -> str:
    if (case := waiting_case(view)) is None:
        return ""
    default = _label(view, case, view.rules.dilemmas[case.dilemma].default)
    return f'If you say nothing this turn, the answer is "{default}".'


def reminder(view: View, sequel: Sequel) -> str:
    """Says when a sequel will come, and the most that it will ask."""
    name, price = view.rules.dilemmas[sequel.case.dilemma].name, full_price(view, sequel.case)
    cost = f"asks up to {goods_text(view.rules, price)}" if price else "has a cost"
    return f'On turn {max(sequel.turn, view.turn + 1)}, "{name}" {cost}.'


def unpaid_text(view: View, case: Case) -> str:
    dilemma = view.rules.dilemmas[case.dilemma]
    return f"If you then do nothing: {answer_text(view, case, dilemma.answers[dilemma.default])}"


def outcome_line(view: View) -> str:
    """Says what came of the answer that was just given."""
    return told(view, [event for event in view.empire.news if isinstance(event, DilemmaSettled)][-1])


def dilemma_lines(view: View) -> list[str]:
    """Returns the dilemma that waits, and then each answer under the key that an order gives."""
    if (case := waiting_case(view)) is None:
        return []
    dilemma = view.rules.dilemmas[case.dilemma]
    lines = [f"{dilemma.name}. {filled(dilemma.text, names_in(view, case))} {silence_text(view)}"]
    for key, answer in dilemma.answers.items():
        price = why_cannot_pay(view, case, answer) or f"Costs {price_text(view, case, answer) or 'nothing'}."
        lines.append(f'"{key}": {_label(view, case, key)}. {price} {answer_text(view, case, answer)}')
    return lines


@tell.register
def _arose(event: DilemmaArose, view: View) -> Story:
    case = event.case
    text = f"A dilemma at {system_name(view, case.system)}: {view.rules.dilemmas[case.dilemma].name}."
    if case != waiting_case(view):
        return Story(Tone.PLAIN, text, "System", case.system, subject=SUBJECT)
    return Story(Tone.WARNING, f"{text} {silence_text(view)}", "System", case.system, subject=SUBJECT)


@tell.register
def _settled(event: DilemmaSettled, view: View) -> Story:
    case = event.case
    name, label = view.rules.dilemmas[case.dilemma].name, _label(view, case, event.answer)
    how = "you gave no answer, so it was" if event.by_default else "you answered"
    tone = Tone.WARNING if event.by_default else Tone.PLAIN
    return Story(
        tone, f'{name}: {how} "{label}". {told(view, event)}', "System", case.system, subject=SUBJECT
    )
