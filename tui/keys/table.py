"""The table of every action that has a key, screen by screen.

The bindings, the footer, the help, the palette, the settings and every hint read it. A widget takes its
section with `BINDINGS = bindings("section")`. An action's name is a promise to settings files, so it never
changes. List a section's most important actions first, because a narrow footer drops the last.
"""

from typing import NamedTuple


class Action(NamedTuple):
    """Something that a key does. Neighbours that have the same label share one place in the footer."""

    name: str  # "screen.action", as in the settings file
    keys: str  # the defaults, spelt as in the settings file, with spaces between them
    label: str  # for the footer and for buttons
    sentence: str  # for the help, the palette and the settings
    call: str = ""  # the widget's method without its "action_", if that is not the end of the name
    footer: bool = True
    priority: bool = False  # takes its key before a line of text that has the focus does
    follows: str = ""  # the action whose keys it has, until the player gives it its own
    synonyms: str = ""  # other words by which the palette finds it

    @property
    def defaults(self) -> tuple[str, ...]:
        return tuple(self.keys.split())

    @property
    def method(self) -> str:
        """Returns the name of the widget's method, without its "action_" or its arguments."""
        return self.call.partition("(")[0] or self.name.partition(".")[2]

    @property
    def screen(self) -> str:
        return self.name.partition(".")[0].replace("_", " ").capitalize()

    @property
    def title(self) -> str:
        return self.name.partition(".")[2].replace("_", " ").capitalize()

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.screen})"

    @property
    def is_fixed(self) -> bool:
        """Says whether its keys cannot be changed, as with Escape, typing and the settings."""
        fixed = ("search.", "prompt.", "settings.", "anywhere.settings")
        return self.name.startswith(fixed) or self.keys == "escape"


class Section:
    """The actions that one widget handles. `beside` names the sections whose keys work at the same time."""

    def __init__(self, *actions: Action, beside: tuple[str, ...] = ()) -> None:
        self.actions, self.beside = actions, beside


_FULL_SCREEN = ("anywhere", "helped")
_PAGE = ("game", *_FULL_SCREEN)

# The actions that several sections share. The player rebinds each of them once, for every screen.
_HELP = Action("anywhere.help", "?", "help", "Help for this screen.", synonyms="keys shortcuts controls")
_PALETTE = Action("anywhere.palette", ":", "commands", "Search every action by name.", footer=False)
_SETTINGS = Action(
    "anywhere.settings",
    ",",
    "settings",
    "Open the settings.",
    synonyms="options preferences theme colours colors ascii rebind keys",
)
_ENCYCLOPEDIA = Action(
    "anywhere.encyclopedia",
    "E",
    "encyclopedia",
    "Open the encyclopedia.",
    footer=False,
    synonyms="manual rules wiki",
)
FLEET_ORDERS = (
    Action("orders.explore", "e", "explore", "Explore an unknown lane with Scouts."),
    Action("orders.move", "m", "move", "Move the picked fleet to a star.", "send('move')"),
    Action("orders.settle", "s", "settle", "Found a colony with a convoy.", "send('settle')"),
    Action(
        "orders.attack",
        "a",
        "attack",
        "Attack the forces at a star, and blockade any colony.",
        "send('attack')",
    ),
    Action("orders.bombard", "b", "bombard", "Bombard a colony's Census or Productivity.", "send('bombard')"),
    Action("orders.invade", "i", "invade", "Land troops to take a colony.", "send('invade')"),
    Action("orders.trade", "t", "trade", "Set a convoy to trade at a colony.", "send('trade')"),
    Action("orders.patrol", "p", "patrol", "Guard a system against raiders.", "send('patrol')"),
    Action(
        "orders.detach",
        "d",
        "detach",
        "Split the picked fleet, or move units between it and another.",
        "split",
    ),
    Action("orders.repair", "y", "repair", "Return to a yard for repairs."),
    Action("orders.hold", "o", "hold", "Stop the picked fleet where it is."),
    Action(
        "orders.merge",
        "g",
        "merge",
        "Merge the picked fleet into another, here or far away.",
        synonyms="join follow gather",
    ),
    Action(
        "orders.merge_all", "G", "merge all", "Merge every idle fleet here into the picked one.", "gather"
    ),
    Action("orders.stance", "S", "stance", "Set how the picked fleet fights, and when it retreats."),
    Action("orders.reserve", "r", "reserve", "Put the picked fleet into reserve."),
    Action("orders.wake", "w", "wake", "Wake the picked fleet from reserve."),
    Action(
        "orders.fill_berths",
        "B",
        "board",
        "Fill the berths with the troops and flights here.",
        synonyms="load embark",
    ),
    Action("orders.take_in_turn", "T", "take in turn", "Invade several colonies, one after another."),
    Action(
        "orders.reinforce",
        "R",
        "reinforce",
        "Order what the fleet's make-up lacks, and send it on.",
        synonyms="replace replacements",
    ),
    Action(
        "orders.makeup",
        "W",
        "make-up",
        "Set the make-up that is wanted for the picked fleet.",
        synonyms="template",
    ),
    Action("orders.rally", "Y", "rally", "Have shipyards send their new ships to the picked fleet."),
    Action("orders.name", "C", "name", "Name the picked fleet.", "name_fleet", synonyms="rename call"),
)


def _order_keys(*in_footer: str) -> list[Action]:
    return [
        *(order._replace(footer=order.name in in_footer) for order in FLEET_ORDERS),
        Action("orders.list", "space O", "orders", "List the picked fleet's orders.", "orders", footer=False),
        Action("orders.next_idle", ".", "next idle", "Pick the next fleet that has no orders."),
    ]


def _list_keys(
    label: str = "select", *, footer: bool = True, priority: bool = False, screen: str = "lists"
) -> list[Action]:
    """Returns the keys of a list. They call `action_go(way)`, whose `way` suits `ListCursor.go`."""
    return [
        Action(f"{screen}.up", "up k", label, "Go up a row.", "go('up')", footer, priority),
        Action(f"{screen}.down", "down j", label, "Go down a row.", "go('down')", footer, priority),
        Action(f"{screen}.page_up", "pageup", label, "Go up a page.", "go('pageup')", footer=False),
        Action(f"{screen}.page_down", "pagedown", label, "Go down a page.", "go('pagedown')", footer=False),
        Action(f"{screen}.top", "home", label, "Go to the top.", "go('home')", footer=False),
        Action(f"{screen}.bottom", "end", label, "Go to the bottom.", "go('end')", footer=False),
    ]


def _filter_keys(*, footer: bool = True) -> list[Action]:
    """Returns the keys of a widget that mixes in `ListFilter`. List them before any other use of Escape."""
    return [
        Action("lists.filter", "/", "filter", "Filter this list as you type.", "type_filter", footer, True),
        Action("lists.stop_typing", "escape", "stop typing", "Stop typing, and keep the filter."),
        Action("lists.show_all", "escape", "show all", "Drop the filter.", "drop_filter"),
    ]


def _scroll_keys(what: str) -> list[Action]:
    """Returns the keys of text that has no cursor. They call `action_read_on(step)`."""
    return [
        Action("lists.scroll_down", "J", "scroll", f"Scroll {what} down.", "read_on(1)"),
        Action("lists.scroll_up", "K", "scroll", f"Scroll {what} up.", "read_on(-1)"),
    ]


SECTIONS = {
    "anywhere": Section(_ENCYCLOPEDIA, _SETTINGS, beside=("helped",)),
    "helped": Section(_PALETTE, _HELP, beside=("anywhere",)),
    "game": Section(
        Action("game.end_turn", "n", "end turn", "End the turn.", synonyms="next finish done pass"),
        Action(
            "game.dilemma", "D", "dilemma", "Open the dilemma that waits for an answer.", synonyms="event"
        ),
        Action(
            "game.end_campaign",
            "ctrl+e",
            "end campaign",
            "End the campaign now, since its result is no longer in doubt.",
            footer=False,
            synonyms="concede resign retire give up decided",
        ),
        Action(
            "game.attention",
            "A",
            "attention",
            "List what needs attention this turn.",
            footer=False,
            synonyms="to do todo alerts warnings problems idle",
        ),
        Action(
            "game.adviser",
            "!",
            "adviser",
            "Ask the adviser for the three most useful things to do now.",
            synonyms="advice advisor suggest tips what next stuck",
        ),
        Action(
            "game.explain",
            "x",
            "explain",
            "Explain a figure. A right click on one does the same.",
            synonyms="why number details",
        ),
        Action("game.undo", "u", "undo", "Undo the last order.", synonyms="revert mistake"),
        Action("game.redo", "U", "redo", "Redo the order just undone."),
        Action("game.previous_colony", "[", "colony", "Go to the previous colony.", "step_colony(-1)"),
        Action("game.next_colony", "]", "colony", "Go to the next colony.", "step_colony(1)"),
        Action("game.find", "/", "find", "Find a system by name.", synonyms="search star planet"),
        Action(
            "game.governors",
            "@",
            "governors",
            "Choose what governors run, and see what they did.",
            synonyms="automate automatic manage delegate",
        ),
        Action(
            "game.run", "N", "run", "End turns until something needs you.", synonyms="skip wait fast forward"
        ),
        _ENCYCLOPEDIA._replace(footer=True),
        Action(
            "game.guide",
            "I",
            "guide",
            "Open the guide, or go on from a result that it shows.",
            synonyms="tutorial lessons hints",
        ),
        Action("game.quit", "q", "quit", "Save and quit.", "leave", synonyms="exit leave close"),
        Action(
            "game.title_screen",
            "Q",
            "title",
            "Save, and go to the title screen.",
            footer=False,
            synonyms="main menu new game campaign load",
        ),
        Action("game.menu", "M", "menu", "Open the menu.", footer=False),
        Action("game.back", "escape", "back", "Go back to the previous screen.", footer=False),
        Action(
            "game.open_galaxy",
            "1",
            "Galaxy",
            "Open Galaxy.",
            "open('Galaxy')",
            footer=False,
            synonyms="map stars explore scout colonise colonize settle found new colony",
        ),
        Action(
            "game.open_system",
            "2",
            "System",
            "Open System.",
            "open('System')",
            footer=False,
            synonyms="planets population census morale",
        ),
        Action(
            "game.open_projects",
            "3",
            "Projects",
            "Open Projects.",
            "open('Projects')",
            footer=False,
            synonyms="build make queue production research technology ships convoys",
        ),
        Action(
            "game.open_economy",
            "4",
            "Economy",
            "Open Economy.",
            "open('Economy')",
            footer=False,
            synonyms="sliders labour labor money income budget colonies",
        ),
        Action(
            "game.open_surface",
            "5",
            "Surface",
            "Open Surface.",
            "open('Surface')",
            footer=False,
            synonyms="mules plots land mine farm auction",
        ),
        Action(
            "game.open_fleets",
            "6",
            "Fleets",
            "Open Fleets.",
            "open('Fleets')",
            footer=False,
            synonyms="ships navy army military attack designs move guard defend patrol raiders",
        ),
        Action(
            "game.open_store",
            "7",
            "Store",
            "Open Store.",
            "open('Store')",
            footer=False,
            synonyms="buy sell market shop trade prices food energy ore smithore crystite",
        ),
        Action(
            "game.open_kitchen",
            "8",
            "Kitchen",
            "Open Kitchen.",
            "open('Kitchen')",
            footer=False,
            synonyms="food cook menu",
        ),
        Action(
            "game.open_diplomacy",
            "9",
            "Diplomacy",
            "Open Diplomacy.",
            "open('Diplomacy')",
            footer=False,
            synonyms="war peace treaty alliance rivals",
        ),
        Action(
            "game.open_reports",
            "0",
            "Empire",
            "Open Empire: the overview, the news and the charts.",
            "open('Empire')",
            footer=False,
            synonyms="reports dashboard overview news log score history charts win victory",
        ),
        _PALETTE,
        _HELP,
        beside=_FULL_SCREEN,
    ),
    "galaxy": Section(
        Action("galaxy.confirm", "enter", "confirm", "Send the fleet to the selected star."),
        Action("galaxy.cancel", "escape", "cancel", "Leave the fleet's orders as they were."),
        Action("galaxy.left", "left h", "stars", "Select the next star left.", "jump('left')"),
        Action("galaxy.right", "right l", "stars", "Select the next star right.", "jump('right')"),
        Action("galaxy.up", "up k", "stars", "Select the next star up.", "jump('up')"),
        Action("galaxy.down", "down j", "stars", "Select the next star down.", "jump('down')"),
        *_order_keys("orders.explore", "orders.move", "orders.settle", "orders.attack"),
        Action("galaxy.open_system", "enter", "system", "Open the selected system.", "inspect"),
        Action("galaxy.zoom_in", "+ =", "zoom", "Zoom in.", "zoom(1)", footer=False),
        Action("galaxy.zoom_out", "-", "zoom", "Zoom out.", "zoom(-1)", footer=False),
        Action("galaxy.fit", "z", "fit", "Fit all that is known on the map.", footer=False),
        Action("galaxy.next_overlay", "v", "overlay", "Show the next overlay.", "overlay", footer=False),
        Action("galaxy.signs", "Z", "signs", "Say what each sign on the map means.", footer=False),
        Action("galaxy.secrets", "X", "secrets", "List the secrets that you know of.", footer=False),
        Action("galaxy.next_fleet", "f tab", "fleet", "Pick the next fleet.", "step_fleet(1)"),
        Action(
            "galaxy.previous_fleet",
            "F shift+tab",
            "fleet",
            "Pick the previous fleet.",
            "step_fleet(-1)",
            footer=False,
        ),
        Action("galaxy.pan_left", "H shift+left", "pan", "Pan the map left.", "pan('left')", footer=False),
        Action("galaxy.pan_down", "J shift+down", "pan", "Pan the map down.", "pan('down')", footer=False),
        Action("galaxy.pan_up", "K shift+up", "pan", "Pan the map up.", "pan('up')", footer=False),
        Action(
            "galaxy.pan_right", "L shift+right", "pan", "Pan the map right.", "pan('right')", footer=False
        ),
        Action("galaxy.centre", "c", "centre", "Centre the map on the selected star.", footer=False),
        beside=_PAGE,
    ),
    "system": Section(
        Action(
            "system.previous_planet",
            "left h",
            "planet",
            "Select the previous planet or belt.",
            "step_planet(-1)",
        ),
        Action(
            "system.next_planet", "right l", "planet", "Select the next planet or belt.", "step_planet(1)"
        ),
        Action("system.open_surface", "enter", "surface", "Go to this planet's surface.", "land"),
        Action("system.queue_outpost", "o", "outpost", "Queue an Outpost, to open this planet.", "outpost"),
        Action("system.queue_belt_mine", "m", "mine", "Queue a Belt Mine on this belt.", "mine"),
        Action(
            "system.details", "d", "details", "Show every detail, or fold the boxes to fit.", footer=False
        ),
        Action("system.secret", "a", "secret", "Choose what to do with this find, or go to this dig."),
        Action("system.rename", "r", "rename", "Rename this system."),
        Action(
            "system.switch_building",
            "b",
            "buildings",
            "Switch a building, or pull a level down.",
            "buildings",
        ),
        Action(
            "system.send_growth", "g", "heir", "Choose who gets this colony's growth once it is full.", "heir"
        ),
        Action("system.rally", "Y", "rally", "Choose where this colony's new ships go."),
        Action("system.keep_patrolled", "p", "patrol", "Have this colony keep itself patrolled, or stop."),
        Action(
            "system.previous_system",
            "up k",
            "system",
            "Show the previous explored system.",
            "step_system(-1)",
        ),
        Action("system.next_system", "down j", "system", "Show the next explored system.", "step_system(1)"),
        *_scroll_keys("the boxes"),
        beside=_PAGE,
    ),
    "projects": Section(
        Action("projects.add", "a enter", "add", "Add a project to this queue."),
        Action("projects.move_down", "J shift+down", "move", "Move this project down its queue.", "move(1)"),
        Action("projects.move_up", "K shift+up", "move", "Move this project up its queue.", "move(-1)"),
        Action("projects.pause", "p space", "pause", "Pause or resume this project."),
        Action("projects.repeat", "r", "repeat", "Start or stop repeating this project."),
        Action("projects.cancel", "c delete", "cancel", "Cancel this project, for a part refund."),
        Action("projects.send", "s", "send", "Send this project to another queue."),
        Action("projects.how_many", "m", "how many", "Type how many of these units to make.", "number"),
        Action("projects.more", "+ =", "how many", "Make one more.", "more(1)", footer=False),
        Action("projects.fewer", "-", "how many", "Make one fewer.", "more(-1)", footer=False),
        Action("projects.previous_card", "left h", "card", "Select the card on the left.", "step_card(-1)"),
        Action("projects.next_card", "right l", "card", "Select the card on the right.", "step_card(1)"),
        Action("projects.design", "d", "design", "Shape the next design, or a new one."),
        Action(
            "projects.funding_order", "o", "order", "Set the order in which colonies are funded.", "order"
        ),
        *_list_keys(footer=False),
        *_filter_keys(footer=False),
        Action("projects.next_tab", "tab", "next tab", "Go to the next tab.", "step_tab(1)", footer=False),
        Action(
            "projects.previous_tab",
            "shift+tab",
            "previous tab",
            "Go to the previous tab.",
            "step_tab(-1)",
            footer=False,
        ),
        Action("projects.scroll_up", "left h", "funds", "Scroll the funds up.", "scroll(-1)"),
        Action("projects.scroll_down", "right l", "funds", "Scroll the funds down.", "scroll(1)"),
        beside=_PAGE,
    ),
    "add_project": Section(
        Action("add_project.obsolete", "o", "obsolete", "Show or hide obsolete designs.", footer=False),
        beside=("menu", "dialog"),
    ),
    "economy": Section(
        Action("economy.lower", "left h", "adjust", "Lower this share by 1%.", "adjust(-1)"),
        Action("economy.raise", "right l", "adjust", "Raise this share by 1%.", "adjust(1)"),
        Action(
            "economy.previous_resource", "left h", "resource", "Go to the previous resource.", "resource(-1)"
        ),
        Action("economy.next_resource", "right l", "resource", "Go to the next resource.", "resource(1)"),
        Action("economy.lower_ten", "H shift+left", "by 10", "Lower this share by 10%.", "adjust(-10)"),
        Action("economy.raise_ten", "L shift+right", "by 10", "Raise this share by 10%.", "adjust(10)"),
        Action(
            "economy.cure",
            "r",
            "cure",
            "Take the cheapest cure for a shortage.",
            footer=False,
            synonyms="remedy fix",
        ),
        Action("economy.previous_book", "up k", "stock", "Show the previous stock's ledger.", "book(-1)"),
        Action("economy.next_book", "down j", "stock", "Show the next stock's ledger.", "book(1)"),
        Action("economy.lock", "space", "lock", "Lock or unlock this slider."),
        Action("economy.mark", "space", "mark", "Mark or unmark this colony."),
        Action("economy.mark_all", "a", "all", "Mark every colony.", "mark_all(True)"),
        Action("economy.mark_none", "z", "none", "Unmark every colony.", "mark_all(False)"),
        Action("economy.preset", "p", "presets", "Give this colony, or those marked, a preset split."),
        Action(
            "economy.commons",
            "f",
            "commons",
            "Set how well this colony eats, or those marked.",
            synonyms="feast short commons ration food meal",
        ),
        Action("economy.copy_split", "y", "copy", "Give the marked colonies this colony's split.", "copy"),
        Action("economy.sort", "c s", "sort", "Sort the colonies."),
        Action("economy.next_tab", "tab t", "next tab", "Go to the next tab."),
        Action("economy.fund_later", "J shift+down", "move", "Fund this colony's queues later.", "fund(1)"),
        Action("economy.fund_sooner", "K shift+up", "move", "Fund this colony's queues sooner.", "fund(-1)"),
        Action("economy.open_sliders", "enter", "sliders", "Open this colony's sliders.", "sliders"),
        *_list_keys(footer=False),
        Action(
            "economy.previous_slider", "up k", "select", "Go to the slider above.", "region(-1)", footer=False
        ),
        Action(
            "economy.next_slider", "down j", "select", "Go to the slider below.", "region(1)", footer=False
        ),
        Action(
            "economy.lower_fully",
            "home",
            "none",
            "Lower this share to nothing.",
            "adjust(-100)",
            footer=False,
        ),
        Action(
            "economy.raise_fully",
            "end",
            "all",
            "Raise this share as far as it goes.",
            "adjust(100)",
            footer=False,
        ),
        Action("economy.scroll_up", "pageup", "scroll", "Scroll the tables up.", "scroll(-1)"),
        Action("economy.scroll_down", "pagedown", "scroll", "Scroll the tables down.", "scroll(1)"),
        beside=_PAGE,
    ),
    "surface": Section(
        Action("surface.left", "left h", "move", "Go a square left.", "move(0,-1)"),
        Action("surface.down", "down j", "move", "Go a square down.", "move(1,0)"),
        Action("surface.up", "up k", "move", "Go a square up.", "move(-1,0)"),
        Action("surface.right", "right l", "move", "Go a square right.", "move(0,1)"),
        Action("surface.outfit", "enter m", "MULE", "Place a MULE on this plot, or refit the one there."),
        Action("surface.assay", "a", "assay", "Assay this plot for crystite. A reading cannot be undone."),
        Action("surface.dig", "d", "dig", "Show the ruin, and then dig this plot. It cannot be undone."),
        Action("surface.claim", "c", "claim", "Claim this plot."),
        Action(
            "surface.best_assay",
            "g",
            "best assay",
            "Go to the plot whose assay would tell most.",
            "prospect",
            footer=False,
        ),
        Action("surface.first_move", "w", "best move", "Make this planet's best move.", "take(0)", False),
        Action("surface.second_move", "e", "second move", "Make the second best move.", "take(1)", False),
        Action("surface.third_move", "r", "third move", "Make the third best move.", "take(2)", False),
        Action("surface.free_plots", "f", "free plots", "List the empire's best free plots, and go to one."),
        Action("surface.bid", "b", "bid", "Bid for the plot that is up for auction."),
        Action("surface.sell", "s", "sell", "Sell this plot's MULE back to the Store."),
        Action("surface.next_overlay", "v o", "overlay", "Show the next overlay.", "overlay(1)"),
        Action(
            "surface.previous_overlay",
            "V O",
            "previous overlay",
            "Show the previous overlay.",
            "overlay(-1)",
            footer=False,
        ),
        Action("surface.next_planet", "p", "planet", "Go to the colony's next opened planet.", "planet"),
        beside=_PAGE,
    ),
    "fleets": Section(
        *_list_keys(),
        Action("fleets.mark", "space", "mark", "Mark or unmark this fleet, to order several together."),
        Action("fleets.mark_none", "z", "unmark", "Unmark every fleet."),
        Action(
            "fleets.previous_tab",
            "shift+tab left h",
            "previous tab",
            "Show the previous tab.",
            "step_tab(-1)",
            footer=False,
        ),
        Action("fleets.next_tab", "tab right l", "next tab", "Show the next tab.", "step_tab(1)"),
        *_filter_keys(footer=False),
        Action("fleets.unfold", "enter", "list/hide", "List or hide the fleets of a folded row."),
        Action("fleets.show_on_map", "enter", "map", "Show this on the Galaxy.", "locate"),
        Action("fleets.design", "d", "designer", "Shape the next design."),
        Action("fleets.next_fleet", "f", "next fleet", "Work out the odds for the next fleet.", "step_fleet"),
        Action("fleets.filter", "f", "filter", "Show all, idle, damaged or unsupplied fleets.", footer=False),
        Action("fleets.sort", "c", "sort", "Sort by the next column.", footer=False),
        Action("fleets.mark_all", "X", "all", "Mark every fleet that is listed.", footer=False),
        *_order_keys(),
        *_scroll_keys("the list of units"),
        beside=_PAGE,
    ),
    "store": Section(
        Action("store.sell", "left h", "sell/buy", "Sell one more, or buy one fewer.", "step(-1)"),
        Action("store.buy", "right l", "sell/buy", "Buy one more, or sell one fewer.", "step(1)"),
        Action("store.trade", "enter", "trade", "Make the trade on the till."),
        Action("store.buy_shortfall", "f", "fill", "Buy what you are short of this turn.", "cover"),
        Action("store.standing_order", "o", "standing", "Write this ware's standing order.", "standing"),
        Action("store.market_day", "m", "market", "Open market day's orders and floor.", synonyms="auction"),
        *_list_keys("ware"),
        Action("store.sell_ten", "H", "ten", "Sell ten more, or buy ten fewer.", "step(-10)"),
        Action("store.buy_ten", "L", "ten", "Buy ten more, or sell ten fewer.", "step(10)"),
        Action("store.sell_all", "s", "all", "Put all that you can sell on the till.", "all(0)"),
        Action("store.buy_all", "b", "all", "Put all that you can buy on the till.", "all(1)"),
        beside=_PAGE,
    ),
    "kitchen": Section(
        *_filter_keys(footer=False),
        Action("kitchen.next_tab", "tab t", "next tab", "Show the next tab.", "step_tab(1)"),
        Action(
            "kitchen.previous_tab",
            "shift+tab T",
            "previous tab",
            "Show the previous tab.",
            "step_tab(-1)",
            footer=False,
        ),
        Action("kitchen.send_teams", "enter", "send teams", "Send the away teams to find foods.", "send"),
        Action(
            "kitchen.automatic",
            "a",
            "automatic",
            "Let every kitchen run itself, for the cantina.",
            "delegate",
        ),
        Action("kitchen.choose", "enter space", "choose", "Take this choice."),
        Action("kitchen.build_dish", "enter", "build dish", "Put this dish together.", "edit"),
        Action("kitchen.serve", "enter", "serve", "Put this dish on the menu."),
        *_list_keys(),
        Action("kitchen.previous_variant", "left h", "variant", "Show the previous variant.", "variant(-1)"),
        Action("kitchen.next_variant", "right l", "variant", "Show the next variant.", "variant(1)"),
        Action("kitchen.previous_part", "left h", "part", "Go to the previous part of the dish.", "part(-1)"),
        Action("kitchen.next_part", "right l", "part", "Go to the next part of the dish.", "part(1)"),
        Action(
            "kitchen.close",
            "escape",
            "back",
            "Leave the menu as it is. The dish waits for you.",
            footer=False,
        ),
        Action("kitchen.spare", "space", "spare", "Spare this food, or gather it again.", footer=False),
        Action("kitchen.sort", "c s", "sort", "Sort the foods another way.", footer=False),
        Action("kitchen.suggest", "s", "suggest", "Serve the best menu in the larder, and gather for it."),
        Action(
            "kitchen.switch_service",
            "r",
            "service",
            "Cook for the cantina, or for rations.",
            "service",
            footer=False,
        ),
        Action("kitchen.drop", "d", "drop", "Take this dish off the menu.", footer=False),
        *_scroll_keys("the lower lists"),
        beside=_PAGE,
    ),
    "diplomacy": Section(
        *_filter_keys(footer=False),
        Action("diplomacy.accept", "a", "accept", "Accept what they ask.", synonyms="heed answer call"),
        Action("diplomacy.reject", "r", "reject", "Reject what they ask.", "decline", synonyms="defy refuse"),
        Action("diplomacy.propose", "p enter", "propose", "Propose a treaty."),
        Action(
            "diplomacy.deal", "d", "deal", "Make a deal.", "bargain", synonyms="table counter demand peace"
        ),
        Action("diplomacy.gift", "g", "gift", "Send a gift."),
        Action("diplomacy.pay_toll", "t", "toll", "Pay their toll.", "toll"),
        Action("diplomacy.break_treaty", "b", "break", "Break a treaty.", "renounce", footer=False),
        Action("diplomacy.warn", "W", "warn", "Warn of war.", footer=False, synonyms="ultimatum threaten"),
        Action("diplomacy.declare_war", "w", "war", "Declare war.", "war", footer=False),
        Action(
            "diplomacy.coalition",
            "o",
            "coalition",
            "Lead the coalition.",
            footer=False,
            synonyms="unite join invite rally subsidise leave",
        ),
        Action(
            "diplomacy.seek_protection", "s", "protection", "Seek protection.", "protection", footer=False
        ),
        Action(
            "diplomacy.end_tribute",
            "f",
            "end tribute",
            "Free a tributary, or rise against an overlord.",
            "tribute",
            footer=False,
        ),
        Action("diplomacy.end_supply", "B", "end supply", "End a supply.", footer=False, synonyms="contract"),
        Action("diplomacy.capitulate", "c", "capitulate", "Capitulate."),
        Action("council.vote", "v", "vote", "Cast your vote in the Council.", synonyms="ballot abstain"),
        Action("council.buy_vote", "V", "buy a vote", "Buy a vote in the Council.", synonyms="bribe"),
        Action("council.put_resolution", "m", "motion", "Propose a resolution to the Council."),
        Action("council.stand", "S", "stand", "Stand for ruler.", synonyms="election candidate"),
        Action("council.defy", "D", "defy", "Defy a law of the Council."),
        Action("diplomacy.next_tab", "tab right l", "next tab", "Show the next tab.", "step_tab(1)"),
        Action(
            "diplomacy.previous_tab",
            "shift+tab left h",
            "previous tab",
            "Show the previous tab.",
            "step_tab(-1)",
            footer=False,
        ),
        *_list_keys(),
        *_scroll_keys("what is known of them"),
        beside=_PAGE,
    ),
    "reports": Section(
        Action(
            "reports.go_there",
            "enter",
            "go there",
            "Go to the place, or open a heading.",
            "tab('visit')",
        ),
        Action(
            "reports.stop_typing",
            "escape",
            "stop typing",
            "Stop typing, and keep the search.",
            "tab('stop_typing')",
        ),
        Action("reports.show_all", "escape", "show all", "Drop the search and the filters.", "tab('widen')"),
        Action("reports.read_battle", "b", "battle", "Read this battle round by round.", "tab('battle')"),
        Action("reports.replay", "r", "replay", "Watch the campaign's replay.", "tab('replay')"),
        Action("reports.end_screen", "v", "verdict", "Open the end screen.", "verdict"),
        Action(
            "reports.search",
            "/",
            "search",
            "Filter the colonies or the news as you type.",
            "tab('search')",
            priority=True,
        ),
        Action("reports.next_tab", "tab t", "next tab", "Go to the next tab.", "step_tab(1)"),
        Action(
            "reports.previous_tab",
            "shift+tab",
            "previous tab",
            "Go to the previous tab.",
            "step_tab(-1)",
            footer=False,
        ),
        Action(
            "reports.earlier_turn",
            "left",
            "turn",
            "Read the news of the turn before.",
            "tab('step_turn', -1)",
        ),
        Action(
            "reports.later_turn", "right", "turn", "Read the news of the turn after.", "tab('step_turn', 1)"
        ),
        Action("empire.mark", "space", "mark", "Mark or unmark this colony.", "tab('mark')"),
        Action("empire.sort", "c", "sort", "Sort the colonies by the next column.", "tab('sort')"),
        Action(
            "empire.build", "b", "build", "Queue a project at this colony, or those marked.", "tab('build')"
        ),
        Action(
            "empire.govern",
            "g",
            "govern",
            "Hand this colony, or those marked, to governors.",
            "tab('govern')",
        ),
        Action(
            "empire.preset",
            "p",
            "presets",
            "Give this colony, or those marked, a preset split.",
            "tab('preset')",
        ),
        Action(
            "empire.commons",
            "f",
            "commons",
            "Set how well this colony, or those marked, eat.",
            "tab('commons')",
        ),
        Action("empire.mark_all", "a", "all", "Mark every colony that is listed.", "tab('mark_all')"),
        Action("empire.mark_none", "z", "none", "Unmark every colony.", "tab('unmark')"),
        Action(
            "empire.reverse",
            "C",
            "reverse",
            "Sort the colonies the other way round.",
            "tab('reverse')",
            footer=False,
        ),
        Action(
            "empire.previous_panel", "left h", "panel", "Go to the previous panel.", "tab('step_panel', -1)"
        ),
        Action("empire.next_panel", "right l", "panel", "Go to the next panel.", "tab('step_panel', 1)"),
        Action("reports.next_tone", "f", "tone", "Show only the next tone of news.", "tab('tone')"),
        Action("reports.next_subject", "s", "subject", "Show only the next subject.", "tab('subject')"),
        Action("reports.fold", "space", "fold", "Fold or unfold this heading.", "tab('fold')"),
        Action("reports.fold_all", "z", "fold all", "Fold every subject, or unfold them.", "tab('fold_all')"),
        *_list_keys(),
        beside=_PAGE,
    ),
    "title": Section(
        *_list_keys(),
        Action("title.choose", "enter", "choose", "Take this choice."),
        Action(
            "title.continue", "c", "continue", "Continue the campaign played last.", "resume", footer=False
        ),
        Action("title.new_campaign", "n", "new", "Start a new campaign.", "new", footer=False),
        Action(
            "title.guided_campaign",
            "g",
            "guided",
            "Learn the game in a guided campaign.",
            "guided",
            footer=False,
        ),
        Action("title.load", "o", "load", "Open a saved campaign.", footer=False),
        Action("title.scenarios", "s", "scenarios", "Start from a set position.", footer=False),
        Action("title.hall_of_fame", "h", "hall of fame", "List the finished campaigns.", footer=False),
        Action("title.encyclopedia", "e", "encyclopedia", "Look up the rules.", "look_up", footer=False),
        Action("title.quit", "q", "quit", "Quit.", "leave"),
        beside=_FULL_SCREEN,
    ),
    "hall": Section(
        *_list_keys(),
        *_filter_keys(),
        Action("hall.sort", "c", "sort", "Sort by the next column."),
        Action("hall.problems", "!", "unread files", "Say why some of the hall's files cannot be read."),
        Action("hall.back", "escape q", "back", "Go back to the title screen.", "leave"),
        beside=_FULL_SCREEN,
    ),
    "load": Section(
        *_filter_keys(footer=False),
        Action("load.open", "enter", "open", "Open this campaign."),
        Action("load.rewind", "enter", "go back to it", "Go back to the opening of this turn."),
        Action(
            "load.earlier_turns",
            "tab right l",
            "earlier turns",
            "Choose among its earlier turns.",
            "to_turns",
        ),
        Action(
            "load.campaigns", "tab left escape h", "campaigns", "Choose among the campaigns.", "to_campaigns"
        ),
        Action("load.rename", "r", "rename", "Rename this campaign."),
        Action("load.copy", "c", "copy", "Copy this campaign, with its earlier turns."),
        Action("load.delete", "d delete", "delete", "Delete this campaign and its earlier turns."),
        Action("load.back", "escape q", "back", "Go back to the title screen.", "leave"),
        *_list_keys(),
        beside=_FULL_SCREEN,
    ),
    "new_game": Section(
        Action("new_game.start", "enter", "start", "Start the campaign."),
        *_list_keys(),
        Action("new_game.previous_value", "left h", "change", "Take the previous value.", "step(-1)"),
        Action("new_game.next_value", "right l", "change", "Take the next value.", "step(1)"),
        Action(
            "new_game.edit", "space", "edit", "Type this setting, pick it from a list, or switch this option."
        ),
        Action("new_game.reroll", "r", "reroll", "Roll another seed."),
        Action("new_game.code", "c", "code", "Type a galaxy code."),
        Action("new_game.daily", "d", "daily", "Take today's galaxy."),
        Action("new_game.back", "escape", "back", "Go back to the title."),
        *_scroll_keys("the race's rules"),
        _PALETTE,
        _HELP,
        beside=_FULL_SCREEN,
    ),
    "settings": Section(
        Action("settings.previous_value", "left h", "change", "Take the previous value.", "step(-1)"),
        Action("settings.next_value", "right enter space l", "change", "Take the next value.", "step(1)"),
        Action("settings.rebind", "enter", "rebind", "Give this action a new key.", "rebind(False)"),
        Action("settings.add_key", "a", "add key", "Give this action one more key.", "rebind(True)"),
        Action("settings.search", "/", "search", "Search the actions, or look for one key."),
        Action("settings.reset", "r", "reset", "Give this action its default keys."),
        Action("settings.back", "escape", "back", "Drop the search, or go back."),
        Action("settings.next_tab", "tab t shift+tab", "next tab", "Go to the other tab."),
        Action("settings.reset_all", "R", "reset all", "Give every action its default keys."),
        Action(
            "settings.previous_screen",
            "left h",
            "screen",
            "Go to the previous screen's actions.",
            "step_screen(-1)",
        ),
        Action(
            "settings.next_screen", "right l", "screen", "Go to the next screen's actions.", "step_screen(1)"
        ),
        *_list_keys(screen="settings"),
        beside=_FULL_SCREEN,
    ),
    "encyclopedia": Section(
        *_list_keys("entry", priority=True),
        Action("encyclopedia.previous_shelf", "left h", "shelf", "Go to the previous shelf."),
        Action("encyclopedia.next_shelf", "right l", "shelf", "Go to the next shelf."),
        Action("encyclopedia.next_link", "tab ]", "link", "Pick the next link."),
        Action("encyclopedia.previous_link", "shift+tab [", "link", "Pick the previous link.", footer=False),
        Action("encyclopedia.follow", "enter", "follow", "Follow the picked link.", footer=False),
        Action("encyclopedia.back", "b backspace", "back", "Go back to the entry that led here."),
        Action("encyclopedia.search", "/", "search", "Search the titles and the text.", priority=True),
        Action("encyclopedia.close", "escape q", "close", "End a search, or close the encyclopedia."),
        *_scroll_keys("the entry"),
        beside=_FULL_SCREEN,
    ),
    "ending": Section(
        Action(
            "ending.play_on",
            "enter escape",
            "play on",
            "Go back to the campaign, and play on.",
            "close(False)",
        ),
        Action("ending.replay", "r", "replay", "Watch the borders move, from the first turn to the last."),
        Action("ending.quit", "q", "save and quit", "Save and quit.", "close(True)"),
        Action("ending.title_screen", "Q", "title screen", "Save, and go to the title screen."),
        Action("ending.previous_chart", "left h", "chart", "Show the previous chart.", "measure(-1)"),
        Action("ending.next_chart", "right l", "chart", "Show the next chart.", "measure(1)"),
        *_list_keys("empire"),
        beside=("helped",),
    ),
    "replay": Section(
        Action("replay.play", "space", "play or pause", "Play the replay, or pause it."),
        Action("replay.step_back", "left h", "step", "Go back a turn.", "step(-1)"),
        Action("replay.step_on", "right l", "step", "Go on a turn.", "step(1)"),
        Action("replay.back", "escape", "back", "Close the replay."),
        Action("replay.previous_event", "up k", "event", "Go to the turning point before.", "leap(-1)"),
        Action("replay.next_event", "down j", "event", "Go to the next turning point.", "leap(1)"),
        Action("replay.next_chart", "tab", "chart", "Show the next chart."),
        Action("replay.first_turn", "home", "ends", "Go to the first turn.", "wind(False)", footer=False),
        Action("replay.last_turn", "end", "ends", "Go to the last turn.", "wind(True)", footer=False),
        beside=("helped",),
    ),
    "dialog": Section(Action("dialog.back", "escape", "back", "Go back.")),
    "reader": Section(*_list_keys("scroll"), beside=("dialog",)),
    "battle": Section(
        Action("battle.previous_round", "left h", "round", "Show the round before.", "step(-1)"),
        Action("battle.next_round", "right l space", "round", "Show the next round.", "step(1)"),
        *_list_keys("scroll"),
        beside=("dialog",),
    ),
    "menu": Section(
        *_list_keys(),
        Action("menu.choose", "enter space", "choose", "Take this choice.", "pick"),
        *_filter_keys(),
        Action("dialog.back", "escape", "back", "Go back."),
        beside=("dialog",),
    ),
    "dilemma": Section(
        *_list_keys(),
        Action("dilemma.answer", "enter", "answer", "Give the selected answer."),
        Action("dilemma.later", "escape", "later", "Put it off, and look around first.", "back"),
        beside=("dialog", "helped"),
    ),
    "confirm": Section(
        Action("confirm.yes", "enter y", "yes", "Go ahead.", "agree"),
        Action("confirm.no", "escape n", "no", "Go back.", "back"),
        beside=("reader", "dialog"),
    ),
    "question": Section(Action("settings.agree", "enter y", "yes", "Go ahead."), beside=("reader", "dialog")),
    "prompt": Section(Action("prompt.submit", "enter", "accept", "Accept the text."), beside=("dialog",)),
    "search": Section(
        Action("search.pick", "enter", "show", "Show this system.", priority=True),
        Action("search.go_up", "up k", "select", "Go up a row.", "go('up')", priority=True),
        Action("search.go_down", "down j", "select", "Go down a row.", "go('down')", priority=True),
        beside=("dialog",),
    ),
    "help": Section(
        Action("help.look_up", "e", "encyclopedia", "Read this screen's rules in the encyclopedia."),
        Action("help.close", "? q", "back", "Close the help.", "back", footer=False, follows="anywhere.help"),
        # A narrow footer has no room for these, and the mouse needs a way to them.
        _PALETTE._replace(footer=True),
        _SETTINGS,
        beside=("reader", "dialog"),
    ),
    "attention": Section(
        Action("attention.go_there", "enter", "go there", "Go to the place.", "visit"),
        Action(
            "attention.end_anyway", "y", "end the turn anyway", "End the turn, and accept the harm.", "agree"
        ),
        Action("attention.end_turn", "n", "end turn", "End the turn.", follows="game.end_turn"),
        Action(
            "attention.previous_item", "left h", "which", "Take the previous item of this row.", "step(-1)"
        ),
        Action("attention.next_item", "right l", "which", "Take the next item of this row.", "step(1)"),
        *_list_keys(footer=False),
        *_filter_keys(footer=False),
        Action("dialog.back", "escape", "back", "Go back."),
        Action(
            "attention.close", "A", "back", "Close the list.", "back", footer=False, follows="game.attention"
        ),
        beside=("dialog", "helped"),
    ),
    "adviser": Section(
        Action("adviser.go_there", "enter", "go there", "Go to the place.", "visit"),
        Action("adviser.follow", "y", "do it", "Give the order that the adviser suggests."),
        Action("adviser.undo", "u", "undo", "Undo the order just given.", follows="game.undo"),
        *_list_keys(),
        Action(
            "adviser.close", "!", "back", "Close the adviser.", "back", footer=False, follows="game.adviser"
        ),
        beside=("dialog", "helped"),
    ),
    "briefing": Section(
        Action("briefing.accept", "enter y", "give the order", "Send the fleet.", "agree"),
        Action("briefing.aim", "t left right h l", "other target", "Aim at Census or at Productivity."),
        beside=("dialog",),
    ),
    "deal": Section(
        Action("deal.offer", "enter", "offer", "Make this offer, or add an item on that row.", footer=False),
        Action("deal.ask", "w", "ask", "Ask what they would want for this.", footer=False, synonyms="price"),
        Action("deal.accept", "a", "accept", "Accept their terms.", footer=False),
        Action("deal.propose", "p", "propose", "Propose this treaty alone, on its chance.", footer=False),
        Action("deal.other_side", "tab shift+tab", "side", "Go to the other side of the table."),
        Action("deal.add", "+ space", "add", "Put something on this side of the table."),
        Action("deal.lower", "left h", "adjust", "Lower this figure.", "step(-1)"),
        Action("deal.raise", "right l", "adjust", "Raise this figure.", "step(1)"),
        Action("deal.lower_ten", "H", "ten", "Lower this figure by ten steps.", "step(-10)", footer=False),
        Action("deal.raise_ten", "L", "ten", "Raise this figure by ten steps.", "step(10)", footer=False),
        Action("deal.remove", "r delete", "remove", "Take this off the table."),
        Action("deal.clear", "c", "clear", "Clear the table."),
        Action("deal.demand", "d", "demand", "Make this a demand, or an offer again.", "threaten"),
        Action("deal.explain", "x", "explain", "Explain their judgement.", footer=False),
        *_list_keys(footer=False),
        beside=("dialog", "helped"),
    ),
    "designer": Section(
        Action("designer.accept", "enter", "accept", "Keep this design."),
        Action("designer.lower", "left h", "adjust", "Lower this, or take the ability away.", "adjust(-1)"),
        Action("designer.raise", "right l", "adjust", "Raise this, or add the ability.", "adjust(1)"),
        Action("designer.suggest", "s", "suggest", "Take the doctrine's next suggestion."),
        Action("designer.spend_points", "e", "spend rest", "Share out the points that are left.", "spend"),
        Action("designer.rename", "r", "rename", "Rename the design."),
        Action("designer.other_design", "d", "other design", "Shape another design instead.", "other"),
        Action("designer.toggle", "space", "toggle", "Add or remove this ability.", "press", footer=False),
        Action("lists.up", "up k", "select", "Go up a row.", "go(-1)", footer=False),
        Action("lists.down", "down j", "select", "Go down a row.", "go(1)", footer=False),
        beside=("dialog", "helped"),
    ),
    "explanation": Section(
        Action("dialog.back", "escape", "back", "Go back."),
        *_list_keys(),
        Action("explanation.fold", "left h", "fold", "Fold this part, or go to the one above it.", "close"),
        Action("explanation.unfold", "right l", "fold", "Unfold this part.", "open"),
        Action(
            "explanation.toggle",
            "enter space",
            "fold",
            "Fold or unfold this part.",
            "toggle_part",
            footer=False,
        ),
        Action(
            "explanation.look_up", "e", "entry", "Read about this part in the encyclopedia.", footer=False
        ),
        Action(
            "explanation.previous_figure", "[ shift+tab", "figure", "Explain the previous figure.", "step(-1)"
        ),
        Action("explanation.next_figure", "] tab", "figure", "Explain the next figure.", "step(1)"),
        Action(
            "explanation.all_figures",
            "x",
            "all figures",
            "List every figure on the screen.",
            "choose",
            follows="game.explain",
        ),
    ),
    "governors": Section(
        Action("governors.switch", "space enter", "switch", "Switch this on or off."),
        Action("governors.left", "left h", "move", "Go left, or lower the budget.", "across(-1)"),
        Action("governors.right", "right l", "move", "Go right, or raise the budget.", "across(1)"),
        *_list_keys(footer=False),
        Action("governors.switch_row", "r", "row", "Switch this whole row.", "row"),
        Action("governors.switch_column", "c", "column", "Switch this layer at every colony.", "column"),
        Action("governors.switch_all", "a", "all", "Switch everything.", "everything"),
        Action("governors.run", "N", "run", "Run until something needs you.", follows="game.run"),
        *_scroll_keys("what they did"),
        Action("governors.close", "@", "back", "Go back.", "back", footer=False, follows="game.governors"),
        beside=("dialog", "helped"),
    ),
    "running": Section(Action("running.back", "escape", "stop", "Stop after this turn."), beside=("dialog",)),
    "market_day": Section(
        Action("market_day.buy", "b", "buy/sell", "Bid for this ware.", "side('buy')"),
        Action("market_day.sell", "s", "buy/sell", "Offer this ware.", "side('sell')"),
        Action("market_day.fewer", "left h", "units", "Order one fewer.", "units(-1)"),
        Action("market_day.more", "right l", "units", "Order one more.", "units(1)"),
        Action("market_day.lower", "-", "limit", "Lower the limit by 0.01.", "limit(-1)"),
        Action("market_day.raise", "+ =", "limit", "Raise the limit by 0.01.", "limit(1)"),
        Action("market_day.type_units", "a", "type amount", "Type how many units."),
        Action("market_day.type_limit", "p", "type limit", "Type the limit on the price."),
        Action("market_day.default", "d", "default", "Go back to this ware's default order."),
        Action("market_day.stay_out", "x", "none", "Trade none of this ware."),
        Action("market_day.other_day", "tab t", "today/last", "Show today's orders, or the last floor."),
        Action("market_day.fewer_ten", "H", "ten", "Order ten fewer.", "units(-10)"),
        Action("market_day.more_ten", "L", "ten", "Order ten more.", "units(10)"),
        Action("market_day.lower_ten", "[ <", "limit by 0.10", "Lower the limit by 0.10.", "limit(-10)"),
        Action("market_day.raise_ten", "] >", "limit by 0.10", "Raise the limit by 0.10.", "limit(10)"),
        *_list_keys("ware", footer=False),
        beside=("dialog",),
    ),
    "standing_order": Section(
        Action("standing_order.accept", "enter", "set", "Give this standing order."),
        Action("standing_order.lower", "left h", "adjust", "Lower this figure.", "step(-1)"),
        Action("standing_order.raise", "right l", "adjust", "Raise this figure.", "step(1)"),
        *_list_keys(),
        Action("standing_order.clear", "c delete", "clear", "Blank this figure."),
        Action("standing_order.erase", "backspace", "erase", "Erase the last digit.", footer=False),
        beside=("dialog",),
    ),
    "in_turn": Section(
        Action("in_turn.mark", "space", "mark", "Add this colony to the order, or take it out."),
        Action("in_turn.accept", "enter", "take them", "Take the marked colonies, in that order."),
        beside=("menu", "dialog"),
    ),
    "makeup": Section(
        Action("makeup.accept", "enter", "keep", "Keep this make-up."),
        Action(
            "makeup.reinforce",
            "R",
            "keep and order",
            "Keep it, and order what is missing.",
            follows="orders.reinforce",
        ),
        Action("makeup.fewer", "left h", "number", "Want one fewer.", "shift(-1)"),
        Action("makeup.more", "right l", "number", "Want one more.", "shift(1)"),
        Action("makeup.clear", "c", "none", "Give the fleet no make-up."),
        *_list_keys(footer=False),
        beside=("dialog", "helped"),
    ),
    "transfer": Section(
        Action("transfer.accept", "enter", "move them", "Move these units.", "agree"),
        Action("transfer.fewer", "left h", "one", "Move one fewer.", "shift(-1)"),
        Action("transfer.more", "right l", "one", "Move one more.", "shift(1)"),
        Action("transfer.fewer_ten", "H", "ten", "Move ten fewer.", "shift(-10)"),
        Action("transfer.more_ten", "L", "ten", "Move ten more.", "shift(10)"),
        Action("transfer.all", "a space", "all", "Move all of this design, or none."),
        Action("transfer.halve", "v", "halve", "Move half of every design."),
        Action("transfer.other_fleet", "tab t", "fleet", "Choose the other fleet.", "partner", footer=False),
        Action("transfer.swap", "s", "swap", "Take units from the other fleet instead.", footer=False),
        *_list_keys(footer=False),
        beside=("dialog", "helped"),
    ),
}

# Some screens word a shared action in their own way. The settings use this wording, and this order.
_SHARED = (
    _PALETTE,
    _HELP,
    _ENCYCLOPEDIA,
    _SETTINGS,
    *_list_keys(),
    *_scroll_keys("a box that has no cursor"),
)
OPENERS = {action.label: action.name for action in SECTIONS["game"].actions if action.method == "open"}
ACTIONS = {action.name: action for action in _SHARED}
for _section in SECTIONS.values():
    for _action in _section.actions:
        ACTIONS.setdefault(_action.name, _action)
