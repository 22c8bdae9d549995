"""All that meets the terminal."""

from engine.base.records import collect_seldom

collect_seldom()  # here, so that the collector does not slow the imports either
