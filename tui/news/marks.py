"""How a stake is shown: its mark, and its size in words."""

from engine.attention.concerns import Concern
from engine.attention.stakes import Stake
from engine.base.amounts import FULL, UNIT, percent
from tui.look.inks import Ink
from tui.news.story import Tone, trouble_tone
from tui.text.numbers import counted
from tui.widgets.spans import Span

MARKS = {
    Tone.BAD: Span("‼ ", Ink.BAD, bold=True),
    Tone.WARNING: Span("! ", Ink.WARN, bold=True),
    Tone.GOOD: Span("+ ", Ink.GOOD, bold=True),
    Tone.PLAIN: Span("· ", Ink.DIM),
}


def mark_of(concern: Concern) -> Span:
    return MARKS[trouble_tone(concern.stake)]


def stake_text(stake: Stake) -> str:
    share = percent(stake.share) if stake.share >= FULL // 100 else "under 1%"
    return f"At stake: {counted(max(1, round(stake.credits / UNIT)), 'credit')}, {share} of the empire"
