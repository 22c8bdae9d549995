"""The encyclopedia, written from the rules in force. Nothing of it is imported until it is opened."""

from typing import Any

from textual.app import App

from engine.rules.loading import default_rules
from engine.rules.model import Rules


def rules_in_force(app: App[Any]) -> Rules:
    """As the player of the open campaign knows them; with no campaign, the defaults."""
    sessions = (screen.session for screen in app.screen_stack if hasattr(screen, "session"))
    return next((session.campaign.view.rules for session in sessions), None) or default_rules()


def open_encyclopedia(app: App[Any], topic: str | None = None) -> None:
    from engine.rules.wording import effects_text
    from tui.dialogs.reader import Reader

    rules = rules_in_force(app)
    lines = [f"{it.name}: {it.about} {effects_text(rules, it.effects)}" for it in rules.buildings.values()]
    app.push_screen(Reader("Encyclopedia", lines))
