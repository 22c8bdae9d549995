"""A leader's words. Commands print them too, so this needs no screen."""

from typing import NamedTuple

from engine.rules.leaders import Occasion
from engine.state.leaders import Leader
from tui.look.inks import Ink


class Quote(NamedTuple):
    leader: Leader
    hue: Ink
    occasion: Occasion
    line: str

    @property
    def text(self) -> str:
        return f'{self.leader.name}: "{self.line}"'


def kind_text(leader: Leader) -> str:
    return f"{leader.personality.name}, and wants {leader.ambition.aim}"
