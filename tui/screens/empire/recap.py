"""A few sentences on where the player left off, for a campaign that has just been loaded."""

from engine.diplomacy.treaty_chances import relation_with
from tui.news import stories
from tui.session import Session
from tui.text.numbers import counted
from tui.widgets.abridging import abridged, listed

NAMES, STORY = 44, 70  # cells for a list of enemies, and for a story
MOST_STORIES = 3


def recap(session: Session) -> list[str]:
    """Returns the sentences, the most important first."""
    view = session.campaign.view
    resumed = ", with your orders in place" if session.open_campaign.resumed else ""
    foes = [other.name for other in view.known_empires if relation_with(view, other.seat).war]
    state = f"at war with {listed(foes, NAMES)}" if foes else "at peace"
    lines = [f"You left off on turn {view.turn}, {state}{resumed}."]
    told = [abridged(story.text, STORY) for story in stories(view)[:MOST_STORIES]]
    lines += [f"Last turn: {text}" for text in told[:1]]
    if moving := [fleet for fleet in view.empire.fleets if fleet.destination is not None]:
        lines.append(f"You have {counted(len(moving), 'fleet')} under way.")
    return [*lines, *told[1:]]
