"""An app with one panel and a footer, for trying widgets and dialogs without a game."""

from textual.app import App
from textual.binding import Binding

from tui.widgets.footer import FooterScreen, KeyFooter
from tui.widgets.live_panel import LivePanel


class Page(LivePanel, can_focus=True):
    BINDINGS = [Binding("right,l", "step", "step", tooltip="Count one more.", id="page.step")]

    def __init__(self):
        super().__init__()
        self.count, self.drags = 0, []

    def paint(self, canvas):
        canvas.text(0, 1, "unchanged")
        canvas.text(50, 1, str(self.count))
        canvas.sub(10, 5).hotspot((0, 0, 5, 1), drag=self.drags.append)

    def action_step(self):
        self.count += 1
        self.redraw()


class Game(FooterScreen):
    def compose(self):
        yield Page()
        yield KeyFooter()


class Kit(App):
    def get_default_screen(self):
        return Game()
