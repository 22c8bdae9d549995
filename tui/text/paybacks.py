"""An investment's gain a turn and its turns to repay, in words."""

from engine.plots.payback import Payback
from tui.text.numbers import counted, signed


def gain_text(payback: Payback) -> str:
    return f"{signed(payback.gain.value)} Cr a turn"


def repay_text(payback: Payback) -> str:
    return "never repays" if payback.turns is None else f"repays in {counted(payback.turns, 'turn')}"


def payback_text(payback: Payback) -> str:
    return f"{gain_text(payback)}, {repay_text(payback)}"
