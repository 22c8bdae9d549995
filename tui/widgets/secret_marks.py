"""The sign for each nature of secret."""

from engine.rules.model import Rules
from engine.rules.secrets import Nature
from engine.state.secrets import KnownSecret, Stage
from tui.look.inks import Ink
from tui.widgets.spans import Span

MARKS = {
    Nature.FIND: Span("◈", Ink.PINK, bold=True, stand_in="F"),
    Nature.WORMHOLE: Span("◎", Ink.VIOLET, bold=True, stand_in="U"),
    Nature.RUIN: Span("▣", Ink.SAND, bold=True, stand_in="D"),
    Nature.HAVEN: Span("☠", Ink.BAD, bold=True, stand_in="P"),
    Nature.WORLD: Span("✶", Ink.GOOD, bold=True, stand_in="G"),
}


def secret_mark(rules: Rules, known: KnownSecret) -> Span:
    return MARKS[rules.secrets[known.kind].nature]


def is_live(rules: Rules, known: KnownSecret) -> bool:
    """Returns whether there is still something to be had there."""
    return known.stage not in (Stage.SPENT, Stage.LOST) or rules.secrets[known.kind].nature is Nature.WORLD
