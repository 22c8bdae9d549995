"""The least that Textual can do: one label that a key updates."""

from textual.app import App
from textual.widgets import Label


class Bare(App):
    presses = 0

    def compose(self):
        yield Label("Keys: 0")

    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"Keys: {self.presses}")


if __name__ == "__main__":
    Bare().run()
