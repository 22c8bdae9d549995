"""Help and the command palette, for a screen or a large dialog that stands apart from the pages."""

from typing import ClassVar

from textual.dom import DOMNode

from tui.keys import bind


class Helped(DOMNode):
    """List it after the screen's own base class, whose styles Textual takes from the first."""

    SUBJECT: ClassVar[str]  # heads the help
    INTRO: ClassVar[str]  # opens it, purpose first
    BINDINGS = [
        bind("anywhere.palette", "colon", "commands", "Search every action by name.", footer=False),
        bind("anywhere.help", "question_mark", "help", "Help for this screen."),
    ]

    def action_palette(self) -> None:
        self.app.action_command_palette()

    def action_help(self) -> None:
        from tui.dialogs.help import Help

        if self.screen.is_active:
            self.app.push_screen(Help(self.SUBJECT, self.INTRO, self.screen))
