"""The Beacon's second stage, which turns every rival against its builder, and so is held back."""

from dataclasses import dataclass

from sparring.seat import Seat, Table


@dataclass(frozen=True)
class Spire:
    project: int
    forecast: Table  # of this turn, with the Spire under way
    finishes: bool  # this turn


def resume_spire(seat: Seat) -> Spire | None:
    """Lets work on the Spire go on, and returns how it stands, if it is queued."""
    project = next((p["id"] for p in seat.look()["projects"] if p["name"] == "Beacon Spire"), None)
    if project is None:
        return None
    seat.give("pause_project", project=project, paused=False)
    forecast = seat.game.forecast()
    finishes = any(p["id"] == project and p["turn"] == seat.turn for p in forecast["projects"])
    return Spire(project, forecast, finishes)
