"""The choice that a find poses, and the list of known secrets."""

from collections.abc import Sequence
from functools import partial

from engine.orders.order import Order
from engine.orders.secrets import AnswerSecret
from engine.rules.wording import reward_text
from engine.secrets.rewards import why_cannot_choose
from engine.state.secrets import KnownSecret, SecretNews, Stage
from engine.view.own import View
from tui.dialogs.menu import NOTE_WIDTH, Choice, Menu
from tui.dialogs.reader import Reader
from tui.look.inks import Ink
from tui.news.story import tell
from tui.text.secrets import STAGES, lasting_text, next_step, whereabouts
from tui.widgets.canvas import Canvas
from tui.widgets.secret_marks import is_live, secret_mark
from tui.widgets.spans import Span, wrap

INDENT = 4  # of a reward, under its choice


class FindMenu(Menu[Order]):
    """Tells what was found, and what each choice gives, so that they can be compared at a glance."""

    def __init__(self, view: View, known: KnownSecret) -> None:
        kind = view.rules.secrets[known.kind]
        choices = [
            Choice[Order](
                AnswerSecret(known.system, key),
                reward.name,
                f"default after turn {known.until}" * (place == 0),
                reward_text(view.rules, reward, known.hoard),
                why_cannot_choose(view, known.system, reward),
                foretold=True,
            )
            for place, (key, reward) in enumerate(kind.choices.items())
        ]
        super().__init__(f"{kind.name} {whereabouts(view, known)}", choices)
        self._story = kind.about + " Whatever you choose, it holds a clue." * bool(kind.leads_to)

    def wanted_width(self) -> int:
        return max(NOTE_WIDTH, super().wanted_width())

    def wanted_height(self, width: int) -> int:
        rewards = sum(1 + len(wrap(choice.note, width - INDENT)) for choice in self._all_choices)
        return len(wrap(self._story, width)) + 1 + rewards + 1

    def paint(self, canvas: Canvas) -> None:
        self._leave_heading()
        y = canvas.paragraph(0, 0, self._story) + 1
        if self.can_filter or canvas.height < self.wanted_height(canvas.width):  # a rule file's long list
            super().paint(canvas.sub(0, y))
            return
        for row, choice in self._choices.items():
            block = canvas.sub(0, y, height=1 + len(wrap(choice.note, canvas.width - INDENT)))
            if row == self._row:
                block.fill(Ink.SELECTED)
                block.text(0, 0, "▸", Ink.ACCENT)
            self.paint_choice(block.sub(2, 0, height=1), choice, row == self._row)
            block.sub(INDENT, 1).paragraph(0, 0, choice.note, Ink.DIM)
            block.hotspot(block.rect, partial(self._pick, row))
            y += block.height
        canvas.rule(canvas.height - 1)


def outcome_reader(view: View, events: Sequence[SecretNews]) -> Reader[None]:
    """Tells what a choice has brought, and where any clue points."""
    lines = [line for event in events for line in ("", tell(event, view).text)]
    return Reader(view.rules.secrets[events[0].secret].name, lines[1:])


def secrets_menu(view: View) -> Menu[KnownSecret]:
    """Lists the secrets that the player knows of, with those that await a choice first."""

    def row(known: KnownSecret) -> Choice[KnownSecret]:
        kind = view.rules.secrets[known.kind]
        ink = None if is_live(view.rules, known) else Ink.DIM
        label = [secret_mark(view.rules, known), Span(f" {kind.name} {whereabouts(view, known)}", ink)]
        lasting = lasting_text(view.rules, kind) * is_live(view.rules, known)
        return Choice(known, label, STAGES[known.stage], f"{next_step(view, known)} {lasting}".strip())

    known = sorted(
        view.empire.secrets, key=lambda k: (k.stage is not Stage.CLAIMED, not is_live(view.rules, k))
    )
    return Menu("Secrets", [row(each) for each in known])
