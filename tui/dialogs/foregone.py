"""The offer to end a campaign whose result is no longer in doubt."""

from engine.victory.foregone import Foregone
from engine.view.own import View
from tui.dialogs.menu import Choice, Menu
from tui.keys import keyed
from tui.text.foregone import grounds_text, outlook_text


def end_offer(view: View, result: Foregone) -> Menu[bool]:
    """Answers True to end the campaign. To play on comes first, so that a stray Enter ends nothing."""
    grounds, verdict = grounds_text(view, result), "victory" if result.won else "defeat"
    stays = keyed("The offer stays in the menu ({game.menu}) for as long as it holds.")
    final = "The verdict is given at today's scores, and cannot be undone."
    return Menu(
        outlook_text(result.won),
        [
            Choice(False, "Play on", "the default", f"{grounds} {stays}"),
            Choice(True, f"End the campaign now, in {verdict}", description=f"{grounds} {final}"),
        ],
    )
