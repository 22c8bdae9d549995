"""The System screen's section on what the system hides."""

from collections.abc import Callable

from engine.state.secrets import KnownSecret, Stage
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.system.facts import Fact, key_span
from tui.screens.system.sections import Section
from tui.text.secrets import STAGES, lasting_text, next_step
from tui.widgets.secret_marks import is_live, secret_mark
from tui.widgets.spans import Span


def secret_section(view: View, known: KnownSecret, act: Callable[[], object] | None) -> Section:
    """`act` makes the choice or goes to the dig, if there is either to do."""
    kind, live = view.rules.secrets[known.kind], is_live(view.rules, known)
    deed = "choose" if known.stage is Stage.CLAIMED else "dig"
    state = [Span(deed, Ink.WARN), key_span("system.secret")] if act else Span(STAGES[known.stage], Ink.DIM)
    name = Fact([secret_mark(view.rules, known), f" {kind.name}"], state, click=act, aside=not act)
    step = Fact(next_step(view, known), click=act, hang="")
    lasting, about = (
        [Fact(Span(text, Ink.DIM), hang="")] * bool(text and live)
        for text in (lasting_text(view.rules, kind), kind.about)
    )
    forms = [[name, *about, step, *lasting], [name, step, *lasting], [name, step], [name]]
    return Section("Secret", forms, need=3 * live)
