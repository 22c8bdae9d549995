"""What a MULE would add on a square and what it would cost, for the side panel and the menu."""

from collections.abc import Sequence

from engine.base.figures import Figure
from engine.plots.allowances import fits_today, job_time, mule_cost, ticks_left
from engine.plots.field_work import finishing_turn
from engine.plots.harvest import new_mule_gain
from engine.plots.payback import Payback, mule_payback
from engine.state.colony import Job
from engine.surface.yields import PlanetYields, gain, plot_yield
from tui.dialogs.menu import Choice
from tui.look.inks import Ink
from tui.screens.surface.land import Land, output_text
from tui.text.paybacks import payback_text
from tui.widgets.spans import Line, Span

FITTED = "fitted"


def sum_text(figure: Figure) -> str:
    """Words a figure's parts, as in "Plains 2 + Economy of scale 1"."""
    parts = " + ".join(f"{part.label} {part.text}" for part in figure.parts) or "Nothing"
    return f"{parts}; {figure.note}" if figure.note else parts


def added(land: Land, square: int, good: str) -> Span:
    """Returns the planet's gain of the good itself, neighbours included."""
    amount = gain(land.rules, land.site, square, good).get(good, 0)
    sign = "+" if amount >= 0 else ""  # it can cost lone neighbours more than it makes
    return Span(sign + output_text(amount, land.guessed(square, good)), land.ink(good), bold=True)


def itemised(figure: Figure, rows: int) -> Sequence[Figure]:
    """Returns the parts of a new MULE's gain, with the plot's own spelt out if they add up and fit."""
    parts = [
        each for part in figure.parts for each in (part.parts if part.parts and not part.note else (part,))
    ]
    return parts if len(parts) <= rows else figure.parts


def forgone(land: Land, square: int) -> Span:
    """Returns what the planet loses of the fitted good, whichever outfit takes its place."""
    fitted = land.mules[square]
    amount = output_text(
        PlanetYields(land.rules, land.site, fitted).loss(square), land.guessed(square, fitted)
    )
    return Span(f"{amount} {land.name(fitted).lower()}", Ink.BAD)


def price(land: Land, square: int, good: str) -> str:
    return mule_cost(land.view, good, refit=square in land.mules).text


def payback(land: Land, square: int, good: str) -> Payback:
    return mule_payback(land.view, land.colony, land.site, square, good)


def due(land: Land, job: Job) -> Span:
    return Span(f"Done as turn {finishing_turn(land.colony_view, land.view.turn, job)} ends", Ink.WARN)


def timing(land: Land, square: int) -> tuple[Span, Span]:
    """Returns a job's ticks against the time left, and what follows from that."""
    if job := land.jobs.get(square):
        task = f"{land.name(job.good)} MULE" if job.good else "Assay crew"
        return Span(f"{task} coming", Ink.WARN), due(land, job)
    ticks = job_time(land.rules, land.site, square).value
    needs = Span(f"{ticks} ticks; {ticks_left(land.colony_view)} left")
    if fits_today(land.colony_view, ticks):
        return needs, Span("Done at once", Ink.GOOD)
    return needs, due(land, Job(land.site.planet, square, ticks, None))


def choice(land: Land, square: int, good: str, refusal: str | None) -> Choice[str]:
    label, key = Span(land.name(good), land.ink(good)), land.letter(good).lower()
    if not land.can_make(square, good) or land.mules.get(square) == good:
        return Choice(good, label, FITTED * (land.mules.get(square) == good), refusal=refusal, key=key)
    losses = [Span("-", Ink.BAD), forgone(land, square), Span("  ")] if square in land.mules else []
    detail = [*losses, added(land, square, good), Span(f" a turn  {price(land, square, good):>4} Cr")]
    needs, verdict = timing(land, square)
    parts = sum_text(plot_yield(land.rules, land.site, square, good))
    gains = (part for part in new_mule_gain(land.rules, land.site, square, good).parts if not part.parts)
    others = "".join(f" {part.label}: {part.text}." for part in gains)
    worth = f"At today's prices: {payback_text(payback(land, square, good))}.\n"
    about: Line = [f"This plot: {parts}.{others}\n", worth, needs, Span(". "), verdict, Span(".")]
    return Choice(good, label, detail, about, refusal, key)
