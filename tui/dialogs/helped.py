"""Help and the command palette, for a screen or a large dialog that stands apart from the pages."""

from typing import ClassVar

from textual.dom import DOMNode

from tui.keys import bindings


class Helped(DOMNode):
    """Gives a screen help and the palette.

    List it after the base class, since Textual styles by the first.
    """

    SUBJECT: ClassVar[str]  # heads the help
    INTRO: ClassVar[str]  # opens it, purpose first
    BINDINGS = bindings("helped")

    def action_palette(self) -> None:
        self.app.action_command_palette()

    def action_help(self) -> None:
        from tui.dialogs.help import Help

        if self.screen.is_active:
            self.app.push_screen(Help(self.SUBJECT, self.INTRO, self.screen))
