"""The game as a script plays it: orders go in as an order file has them, and plain values come out."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from numbers import Integral
from typing import Any, cast

from engine.api.books import books_table, shortages_table
from engine.api.deals import choices_table, judgement_table
from engine.api.defence import defence_tables
from engine.api.matchups import matchups_table
from engine.api.moves import move_table
from engine.api.offers import offers_table
from engine.api.stakes import stakes_table
from engine.api.tables import forecast_table, mule_paybacks_table, view_table
from engine.base.errors import require, within
from engine.base.field_types import NAME
from engine.campaign import Campaign
from engine.deals.table import DealTable
from engine.newgame.codes import daily_setup, read_day, setup_of
from engine.orders.catalogue import KIND, read_order
from engine.orders.colonies import SetCommons
from engine.orders.deals import OfferDeal
from engine.orders.order import own_colony
from engine.orders.plots import PlotOrder
from engine.orders.projects import AddProject
from engine.plots.moves import best_moves, free_plots
from engine.rules.loading import changed_rules
from engine.rules.minds import STANDARD
from engine.rules.options import option_keys
from engine.scenario.building import build
from engine.scenario.reading import asking_for, no_scenario, read_settings
from engine.state.deals import Terms


class Game:
    """A campaign, from the player's seat. `new_game`, `saves.load` and `saves.edit` make one.

    Its methods keep working in every release. Its constructor is internal.
    """

    def __init__(self, campaign: Campaign, turn_opened: Callable[[], None] = lambda: None) -> None:
        self._campaign, self._turn_opened = campaign, turn_opened

    def view(self) -> dict[str, Any]:
        """Returns what the player knows: the JSON report without its news, warnings, stakes and moves."""
        return view_table(self._campaign)

    def forecast(self) -> dict[str, Any]:
        """Returns what ending the turn would do to the economy, apart from dice and rivals."""
        return forecast_table(self._campaign)

    def stakes(self) -> dict[str, Any]:
        """Returns what needs attention and last turn's news, each with its stake, the greatest first."""
        return stakes_table(self._campaign)

    def advice(self) -> list[dict[str, Any]]:
        """Returns up to three things to do now, the most useful first, with the reason and place of each."""
        from engine.api.advice import advice_tables

        return advice_tables(self._campaign)

    def books(self) -> dict[str, Any]:
        """Returns this turn's ledgers: the shared stock's, and each blockaded colony's."""
        return books_table(self._campaign.now)

    def shortages(self, system: int | str) -> dict[str, Any]:
        """Returns where a colony's sliders would bring a shortage, and the cheapest cure for one.

        The system is named as in an order. Raises BadData if it is unknown, and Refused if the player has
        no colony there.
        """
        view = self._campaign.view
        naming = {KIND: "set_commons", "systems": [system], "commons": "full"}
        order = cast(SetCommons, read_order(_as_typed(naming), view))
        return shortages_table(self._campaign.now, own_colony(view, order.systems[0]).system)

    def mule_paybacks(self, system: int | str, planet: int, square: str) -> dict[str, Any]:
        """Returns the gain, cost and turns to repay of each MULE that could work a plot, by good.

        The plot is named as in an order. Raises BadData if it is malformed, and Refused if it is no plot
        of a planet that the player has opened.
        """
        view = self._campaign.view
        claim = {KIND: "claim_plot", "system": system, "planet": planet, "square": square}
        plot = cast(PlotOrder, read_order(_as_typed(claim), view))
        return mule_paybacks_table(view, *plot.place(view), plot.square)

    def offers(
        self, system: int | str | None = None, planet: int | None = None, *, look_ahead: bool = True
    ) -> list[dict[str, Any]]:
        """Returns what could be added to a queue, with the gain, the limit and the finishing turn of each.

        With no system, it is the empire's queue. Without `look_ahead` it is far quicker, and leaves out the
        limit and the turn. Raises BadData if the queue's name is malformed, and Refused if the player has
        no such queue.
        """
        adding = {
            KIND: "add_project",
            "queue": {"system": system, "planet": planet},
            "plan": {"kind": "advance"},
        }
        queue = cast(AddProject, read_order(_as_typed(adding), self._campaign.view)).queue
        return offers_table(self._campaign.now, queue, look_ahead)

    def best_moves(self, system: int | str, planet: int) -> list[dict[str, Any]]:
        """Returns up to three moves on a planet, by their gain in credits a turn. Each has its order.

        Raises BadData if the planet is malformed, and Refused if the player has not opened it.
        """
        view = self._campaign.view
        claim = {KIND: "claim_plot", "system": system, "planet": planet, "square": "1,1"}
        plot = cast(PlotOrder, read_order(_as_typed(claim), view))
        return [move_table(move) for move in best_moves(view, *plot.place(view))]

    def free_plots(self) -> list[dict[str, Any]]:
        """Returns the empire's best plots that have no MULE, best first, as moves."""
        return [move_table(move) for move in free_plots(self._campaign.view)]

    def matchups(self) -> dict[str, dict[str, Any]]:
        """Returns, by key, what each design that can be built or has been seen is good and bad against."""
        return matchups_table(self._campaign.view)

    def defence_odds(self) -> list[dict[str, Any]]:
        """Returns each guarded colony's odds in space, if the forces within a jump of it attack."""
        return defence_tables(self._campaign.view)

    def deal_table(self, other: int | str) -> dict[str, Any]:
        """Returns what each side could put on the table with that empire, and the wares that it wants.

        Raises BadData if the empire is unknown, and Refused if it is the player's own.
        """
        return choices_table(self._table(other=other)[0])

    def weigh_deal(
        self,
        other: int | str,
        *,
        gives: Sequence[Mapping[str, object]] = (),
        takes: Sequence[Mapping[str, object]] = (),
        demand: bool = False,
    ) -> dict[str, Any]:
        """Returns that empire's judgement of the terms, and what it would want instead. Nothing changes.

        The terms are written as for `offer_deal`. Raises BadData if they are malformed.
        """
        table, order = self._table(other=other, gives=gives, takes=takes, demand=demand)
        return judgement_table(table, Terms(order.gives, order.takes), order.demand)

    def _table(self, **fields: object) -> tuple[DealTable, OfferDeal]:
        view = self._campaign.view
        order = cast(OfferDeal, read_order(_as_typed({**fields, KIND: "offer_deal"}), view))
        return DealTable(self._campaign.game, view.empire.seat, order.other), order

    def give(self, /, order: str, **fields: object) -> None:
        """Gives one order.

        Raises BadData for a malformed order and Refused for a forbidden one, and then nothing has changed.
        """
        self._campaign.give(read_order(_as_typed({**fields, KIND: order}), self._campaign.view))

    def end_turn(self, *, auto: bool = False) -> None:
        """Plays the rivals and ends the turn. With `auto`, their planner first gives the player's orders."""
        self._campaign.end_turn(STANDARD if auto else None)
        self._turn_opened()

    def copy(self) -> "Game":
        """Returns the same position, to play on separately. It costs next to nothing."""
        return Game(Campaign(self._campaign.game))

    def __repr__(self) -> str:
        return f"<Game {self._campaign.game.name!r}, turn {self._campaign.game.turn}>"


def new_game(
    name: str,
    *,
    seed: int | None = None,
    size: int | str | None = None,
    rivals: int | None = None,
    difficulty: str | None = None,
    skill: str | None = None,
    race: str | None = None,
    start: str | None = None,
    options: Sequence[str] = (),
    code: str | None = None,
    daily: date | str | None = None,
) -> Game:
    """Returns the game that `farlanes new` makes from the same flags, in memory.

    Raises BadData for a malformed setting, and Refused for settings that cannot be met together.
    """
    with within("name"):
        name = NAME.read(name, {})
    flags = {"size": size, "rivals": rivals, "difficulty": difficulty, "skill": skill, "race": race}
    settings = _as_typed({**flags, "start": start})
    if code is not None or daily is not None:
        with within("daily" if code is None else "code"):
            is_alone = None in (code, daily) and seed is None and not settings and not options
            require(is_alone, "this holds the seed and all the settings, so give no others")
            require(code is None or isinstance(code, str), "expected text")
            setup = daily_setup(read_day(daily)) if code is None else setup_of(code)
        return Game(Campaign(build(asking_for(setup), name)))
    with within("options"):
        rules = changed_rules({}, keys := option_keys(_as_typed(options)))
    # A seed of None must be refused, and not left out.
    asked = read_settings(rules, {**settings, "seed": _as_typed(seed)})
    return Game(Campaign(build(no_scenario(rules, keys).asking(asked), name)))


def campaign_of(game: Game) -> Campaign:
    """Returns the campaign inside a Game, for `saves`.

    It is no method, since scripts may rely on all of those.
    """
    return game._campaign


def _as_typed(value: object) -> Any:
    """Returns the value as TOML would have given it.

    TOML has no null, so a key that holds None is left out.
    """
    match value:
        case Mapping():
            return {str(key): _as_typed(item) for key, item in value.items() if item is not None}
        case list() | tuple():
            return [_as_typed(item) for item in value]
        case float():
            return Decimal(str(value))
        case Integral() if not isinstance(value, bool):
            return int(value)
    return value
