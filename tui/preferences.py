"""The settings in force, kept in step with their file."""

from typing import Any

from engine.base.records import replace
from saves.files import FileProblem
from saves.settings import Settings, load_settings, save_settings


def check_settings(settings: Settings) -> None:
    """Raises BadData. Only a file that rebinds a key pays for importing the rules of rebinding."""
    if settings.keys:
        from tui.keys.rebinding import check_keys

        check_keys(settings)


class Preferences:
    """The settings in force. `fault` is what is wrong with the file, and `notice` how the last write went."""

    def __init__(self) -> None:
        self.settings = self._filed = Settings()
        self.fault: str | None = None
        self.notice: str | None = None
        self.read()

    def read(self) -> None:
        """Takes up what was edited by hand. Changes that could not be saved last until then."""
        try:
            filed, self.fault = load_settings(check_settings), None
        except FileProblem as problem:
            self.fault = str(problem)
            return
        if filed != self._filed:
            self.settings = self._filed = filed

    def change(self, **changes: Any) -> None:
        self.read()
        self.settings = replace(self.settings, **changes)
        try:
            aside = save_settings(self.settings, check_settings)
        except FileProblem as problem:
            self.notice = f"Not saved, so this lasts only until you quit. {problem}"
            return
        self._filed, self.fault = self.settings, None
        self.notice = f"The file that could not be read is kept as {aside}" if aside else None
