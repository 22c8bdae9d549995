"""What the laboratories report."""

from engine.kinds import DesignKey
from engine.state.news import News


class Designed(News, frozen=True):
    design: DesignKey
    opens_level: bool = False  # it was the last advance of its Tech Level
