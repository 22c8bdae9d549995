"""The Surface page: its cursor, its overlay and its orders."""

from functools import partial

from engine.attention.places import Place
from engine.base.amounts import units
from engine.base.field_types import COLUMNS, ROWS
from engine.campaign import Moment
from engine.orders.plots import Assay, Bid, PlaceMule, PlotOrder, SellMule, order_for
from engine.orders.secrets import Dig
from engine.plots.moves import MOST_MOVES, Move, best_moves
from engine.rules.minds import Layer
from engine.secrets.digging import best_trench
from engine.state.colony import Site
from engine.state.secrets import Stage, known_at
from engine.surface.grid import STORE, square_name
from tui.dialogs.menu import Menu
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.screens.surface.auction import bid_of, bid_prompt, lot, paint_sign
from tui.screens.surface.events import paint_banner
from tui.screens.surface.land import Land, level_span
from tui.screens.surface.moves import (
    STRIP_ROWS,
    STRIP_WIDTH,
    MovesPanel,
    free_plots_menu,
    outcome,
    paint_keys,
)
from tui.screens.surface.overlays import AssayOverlay, Overlay, overlays
from tui.screens.surface.preview import choice, due
from tui.screens.surface.ruin import RuinOverlay, paint_dig_button, ruin_of, trench_text
from tui.screens.surface.side import SidePanel
from tui.screens.surface.summary import paint_output, paint_planets, paint_plots_and_time
from tui.screens.surface.tiles import is_large, paint_heat_tile, paint_tile, tiles
from tui.text.long_names import short_name
from tui.text.safe_text import NAME_ROOM
from tui.widgets.buttons import paint_buttons, paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, width_of

NARROWEST_SIDE, WIDEST_SIDE = 24, 44
SIDE_ROWS = 36  # all that the side panel can use
LEAST_SIDE, FULL_SIDE = 17, 21  # rows, with a plot's odds in brief and in full
BESIDE_THE_NAME = 50  # columns for the planet's type, the badge and the way to the next planet


class SurfacePage(Page):
    TITLE = "Surface"
    LAYER = Layer.PLOTS
    INTRO = (
        "Claim a planet's plots, and put MULEs to work on them. "
        "A MULE makes one good on its plot: food is best by the river, energy on the plains and smithore in "
        "the mountains. Plots of one good make more side by side, and more again in numbers. Crystite lies "
        "hidden until an assay reads it or a MULE digs it. Every job costs the walk from the Store and back. "
        "The best moves are those that would gain most in credits a turn, and their keys mark their plots."
    )
    BINDINGS = bindings("surface")

    square = STORE - 1
    overlay = 0
    _weighed: tuple[Site, Moment, list[Move]] | None = None

    @property
    def land(self) -> Land:
        colony = self.session.colony
        assert colony is not None
        site = colony.site(self.session.planet)
        assert site is not None
        return Land(self.view, self.view.at(colony), site)

    @property
    def moves(self) -> list[Move]:
        """Returns the planet's best moves, weighed anew only when the game or the planet changes."""
        now, land = self.session.campaign.now, self.land
        if not (self._weighed and self._weighed[0] is land.site and self._weighed[1] is now):
            self._weighed = land.site, now, best_moves(land.view, land.colony, land.site)
        return self._weighed[2]

    def point_at(self, place: Place) -> None:
        if place.square is not None:
            self.square = place.square
        if self.session.colony and (ruin := ruin_of(self.land)) and place.what == ruin.kind:
            self.square, self.overlay = best_trench(ruin.trenches), len(self._overlays) - 1

    @property
    def _overlays(self) -> list[Overlay]:
        ruin = ruin_of(self.land) if self.session.colony else None
        return [*overlays(self.view.rules), *([RuinOverlay(ruin)] if ruin else [])]

    def paint(self, canvas: Canvas) -> None:
        if self.session.colony is None:
            canvas.box(self.TITLE).text(0, 0, "You have no colony, and so no land.", Ink.DIM)
            return
        land = self.land
        ground, side = canvas.split_x(-max(NARROWEST_SIDE, min(WIDEST_SIDE, canvas.width * 7 // 30)))
        room = max(NAME_ROOM // 2, ground.width - BESIDE_THE_NAME)
        name, kind = short_name(land.colony_view.system.planet_name(land.site.planet), room), land.kind
        title = self.badged(ground, [name, Span(f" · {kind.name}", Ink(kind.hue))])
        inside = ground.box(title, focused=True, pad=0)
        self._paint_switches(ground, land, title)
        choices = self._overlays
        self.overlay %= len(choices)  # a ruin's overlay goes with the ruin
        overlay = choices[self.overlay]
        is_digging = isinstance(overlay, RuinOverlay)
        if (ruin := ruin_of(land)) and (is_digging or not land.news):
            paint_dig_button(ground, land, ruin, self.square if is_digging else None, self.action_dig)
        else:
            paint_banner(ground, land)
        titles = [each.title for each in choices]
        paint_switch(inside, key_for("surface.next_overlay"), titles, self.overlay, self._lay)
        grid, below = inside.sub(0, 1).split_y(-3)
        prospecting = overlay == AssayOverlay()
        moves = MovesPanel(land, self.moves, self.allows, self.action_take)
        in_strip = grid.width >= STRIP_WIDTH + 2 and grid.height >= 3 * ROWS + STRIP_ROWS
        # In a low window, the odds of a plot take the place of the moves.
        in_side = not in_strip and side.height >= (FULL_SIDE if prospecting else LEAST_SIDE) + MOST_MOVES + 1
        if in_strip:
            grid, strip = grid.split_y(-STRIP_ROWS)
            moves.paint_strip(strip.sub(1, 0, strip.width - 2))
        elif in_side:
            moves.paint_box(side.sub(0, 0, height=MOST_MOVES + 2))
            side = side.sub(0, MOST_MOVES + 1)
        for square, tile in tiles(grid):
            painter = paint_heat_tile if prospecting else paint_tile
            painter(tile, land, square, overlay.mark(land, square), square == self.square)
            paint_keys(tile, square, self.moves if in_strip or in_side else ())
            if (auction := lot(land)) and auction.square == square:
                paint_sign(tile)
            tile.hotspot(tile.rect, partial(self._select, square), double=partial(self._open, square))
        below = below.sub(1, 0, below.width - 2)
        legend = [*overlay.legend(land, tile.look), *(overlay.detail_legend() if is_large(tile) else ())]
        below.text(0, 0, legend, Ink.DIM, align="center")
        paint_plots_and_time(below.sub(0, 1), land)
        paint_output(below.sub(0, 2), land, self.forecast)
        if side.height >= SIDE_ROWS + len(land.sites) + 2:
            side, planets = side.split_y(-len(land.sites) - 2)
            paint_planets(planets, land, partial(self.session.select, land.colony.system))
        SidePanel(
            land,
            self.square,
            self.allows,
            self._order,
            self.action_bid,
            self.action_prospect,
            prospecting,
            compact=in_side and side.height < FULL_SIDE,
        ).paint(side)
        if in_side:
            side.glyphs(0, 0, "├", Ink.BORDER)
            side.glyphs(side.width - 1, 0, "┤", Ink.BORDER)

    def _paint_switches(self, frame: Canvas, land: Land, title: Line) -> None:
        """Paints the ways to other plots on the frame's upper edge, as fully as its title allows."""
        edge = frame.sub(0, 0, frame.width - 2)
        place = f"{land.sites.index(land.site) + 1} of {len(land.sites)} ▸ "
        key, several = key_for("surface.next_planet"), len(land.sites) > 1
        planet, brief = ([(key, label, self.action_planet)] * several for label in (f"planet {place}", place))
        free = [(key_for("surface.free_plots"), "free plots ", self.action_free_plots)]
        for buttons in free + planet, planet, brief:
            wanted = sum(width_of([key, label]) + 2 for key, label, _ in buttons)
            if width_of(title) + 4 + wanted <= edge.width or buttons is brief:
                paint_buttons(edge, buttons)
                return

    def _lay(self, overlay: int) -> None:
        self.overlay = overlay

    def _select(self, square: int) -> None:
        self.square = square

    def _open(self, square: int) -> None:
        self.square = square
        if (auction := lot(self.land)) and auction.square == square:
            self.action_bid()
        elif reason := self.why_not("outfit"):
            self.say(reason, Ink.WARN)
        else:
            self.action_outfit()

    def _order(self, order: PlotOrder) -> None:
        if self.give(order):
            self.say(self._outcome(order))

    def _outcome(self, order: PlotOrder) -> Line:
        land, place = self.land, square_name(order.square)
        if isinstance(order, Assay | PlaceMule) and (job := land.jobs.get(order.square)):
            return [f"A crew sets out for {place}, with {job.ticks} ticks to go. ", due(land, job), "."]
        if isinstance(order, SellMule):
            return f"The Store takes back the MULE at {place}, for {units(land.rules.mules.refund)} credits."
        if isinstance(order, PlaceMule):
            made = land.yield_text(order.square, order.good)
            return f"The MULE at {place} makes {made} {land.name(order.good).lower()} a turn."
        if isinstance(order, Assay) and (level := land.reading(order.square)) is not None:
            return [f"The assay of {place} is in. Crystite: ", level_span(level), "."]
        return f"You claim {place}."

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        colony = self.session.colony
        if colony is None:
            return False
        return len(colony.sites) > 1 if action == "planet" else self.why_not(action) is None

    def why_not(self, action: str) -> str | None:
        if self.session.colony is None:
            return None
        land = self.land
        if action == "prospect" and land.best_assay is None:
            return "No further assay would tell you anything about this planet."
        if action == "dig" and ruin_of(land) is None:
            return "There is no ruin to dig on this planet."
        if action == "outfit":
            return self._why_no_mule()
        if action == "sell":
            return self.refusal(self._sale)
        if action == "bid":
            return None if land.colony.auction else self.refusal(Bid(land.colony.system, 0))
        if action == "claim":
            return self.refusal(land.claim(self.square))
        return self.refusal(land.assay(self.square)) if action == "assay" else None

    def _why_no_mule(self) -> str | None:
        """Returns, when every outfit is refused, the reason for one that the ground would suit."""
        land, square = self.land, self.square
        goods = sorted(
            land.rules.outfits,
            key=lambda good: (not land.can_make(square, good), land.mules.get(square) == good),
        )
        if any(self.allows(land.place(square, good)) for good in goods):
            return None
        return self.refusal(land.place(square, goods[0]))

    @property
    def _sale(self) -> SellMule:
        land = self.land
        return SellMule(land.colony.system, land.site.planet, self.square)

    def action_move(self, down: int, right: int) -> None:
        row, column = divmod(self.square, COLUMNS)
        if 0 <= row + down < ROWS and 0 <= column + right < COLUMNS:
            self.square += down * COLUMNS + right
            self.redraw()

    def action_overlay(self, step: int) -> None:
        self.overlay = (self.overlay + step) % len(self._overlays)
        self.redraw()

    def action_prospect(self) -> None:
        if (best := self.land.best_assay) is not None:
            self.square, self.overlay = best, overlays(self.view.rules).index(AssayOverlay())
            self.say("This plot is the hardest to foresee, so its assay tells most about the rest.")
            self.redraw()

    def action_planet(self) -> None:
        land = self.land
        sites = land.sites
        self.session.select(land.colony.system, sites[(sites.index(land.site) + 1) % len(sites)].planet)
        self.redraw()

    def action_take(self, place: int) -> None:
        if place >= len(self.moves):
            self.say(f"No {'further ' * bool(self.moves)}move here gains at today's prices.", Ink.WARN)
            return
        move = self.moves[place]
        self.square = move.square
        if self.give(order_for(move)):
            self.say(outcome(self.land, move))
        else:
            self.redraw()

    def action_free_plots(self) -> None:
        def go(move: Move | None) -> None:
            if move:
                self.session.select(move.system, move.planet)
                self.square = move.square
                self.redraw()

        if menu := free_plots_menu(self.view):
            self.app.push_screen(menu, go)
        else:
            self.say("No colony has a free plot where a MULE would gain at today's prices.", Ink.WARN)

    def action_claim(self) -> None:
        self._order(self.land.claim(self.square))

    def action_assay(self) -> None:
        self._order(self.land.assay(self.square))

    def action_dig(self) -> None:
        """Shows the ruin first, so that no trench is dug blind."""
        land = self.land
        if (ruin := ruin_of(land)) is None:
            return
        if self.overlay != len(self._overlays) - 1:
            self.point_at(Place(self.TITLE, what=ruin.kind))
            self.say("A trench tells how far off the vault is. If the last misses, it caves in.")
            self.redraw()
        elif self.give(Dig(ruin.system, land.site.planet, self.square)):
            dug = known_at(self.view.empire.secrets, ruin.system) or ruin
            if dug.stage is Stage.BURIED:
                self.say(trench_text(dug.trenches))
            elif dug.stage is Stage.LOST:
                self.say("The trench misses, and the vault caves in.", Ink.BAD)
            self.ask_about_find(ruin.system)

    def action_sell(self) -> None:
        self._order(self._sale)

    def action_bid(self) -> None:
        colony = self.land.colony
        assert colony.auction is not None
        self.session.select(colony.system, colony.auction.planet)
        self.square, land = colony.auction.square, self.land
        self.redraw()

        def answered(text: str | None) -> None:
            if text:
                self.give(bid_of(land, text))

        self.app.push_screen(bid_prompt(land, colony.auction, self.refusal), answered)

    def action_outfit(self) -> None:
        land, square = self.land, self.square
        choices = [
            choice(land, square, good, self.refusal(land.place(square, good))) for good in land.rules.outfits
        ]

        def fit(good: str | None) -> None:
            if good:
                self._order(land.place(square, good))

        verb = "Refit the MULE at" if square in land.mules else "A MULE for"
        self.app.push_screen(Menu(f"{verb} {square_name(square)}", choices), fit)
