"""The lessons, in order. Each ask must fit two lines of 80 columns, with the way to its page."""

from tui.screens.guide import conditions
from tui.screens.guide.steps import Ask, Chapter, Detour, Sign, Step

_END_TURN = "press {game.end_turn} to end the turn."
_WAIT = "press {game.end_turn} to end the turn, as often as it takes."


def _unless(sign: Sign) -> Sign:
    return lambda scene: not sign(scene)


def _either(*any_of: Sign) -> Sign:
    return lambda scene: any(sign(scene) for sign in any_of)


def _only(when: Sign, detours: tuple[Detour, ...]) -> tuple[Detour, ...]:
    def both(sign: Sign) -> Sign:
        return lambda scene: when(scene) and sign(scene)

    return tuple((both(sign), ask) for sign, ask in detours)


def _did(deed: str) -> Sign:
    return lambda scene: deed in scene.deeds


def _end_turn(key: str, why: str) -> Step:
    return Step(key, "End the turn", Ask(why, None, _END_TURN), lambda scene: scene.turn_ended, in_turn=True)


def _queue(why: str, what: str) -> Ask:
    return Ask(why, "Projects", f"press {{projects.add}} in the system queue, then choose {what}.")


_EXPLORE = Ask(
    "Your empire needs more stars, and each lane marked ? leads to one.",
    "Galaxy",
    "press {orders.explore}, then {menu.choose}, to send your Scouts.",
)
_SETTLE = Ask(
    "A convoy is used up to found a colony. The game suggests where.",
    "Galaxy",
    "press {orders.settle}, then {galaxy.confirm} for the system, and {menu.choose} for the planet.",
)
_STUDY = Ask(
    "A discovery helps every colony, for good.",
    "Projects",
    "press {lists.top} for the Empire queue, then {projects.add}, and choose Agronomy or another.",
)
_PICK_AGAIN = (
    conditions.hand_waits,
    Ask(
        "Each discovery deals a new hand of three.",
        "Projects",
        "press {projects.next_tab} until Research shows, then {menu.choose} to pick a card.",
    ),
)
_SEND_TEAMS = Ask(
    "Native foods are optional, but a good dinner makes a colony work harder.",
    "Kitchen",
    "press {kitchen.send_teams} to send the away teams out.",
)

# The ways back from a loss, an undo or a step that was skipped.
_SHIPS_COMING = Ask("The yard builds ships as each turn ends.", None, _WAIT)
_GET_SCOUTS = _only(
    _unless(_either(conditions.has_scouts, conditions.exploring)),
    (
        (conditions.ships_queued, _SHIPS_COMING),
        (
            _unless(conditions.ships_queued),
            _queue("Only Scouts can explore, and you have none.", "Hermes scout"),
        ),
    ),
)
_GET_WARSHIPS = _only(
    _unless(conditions.has_warships),
    (
        (conditions.ships_queued, _SHIPS_COMING),
        (_unless(conditions.ships_queued), _queue("A patrol takes armed ships.", "Phalanx destroyer")),
    ),
)
_FIND_SYSTEM = (
    *_GET_SCOUTS,
    (_unless(conditions.exploring), _EXPLORE),
    (
        conditions.exploring,
        Ask("Scouts roll a die each turn to find the way, and can be unlucky.", None, _WAIT),
    ),
)
_GET_CONVOY = _only(
    _unless(conditions.has_spare_convoy),
    (
        (_unless(conditions.convoy_queued), _queue("You have no convoy to spare for a colony.", "Convoy")),
        (
            conditions.convoy_held_up,
            Ask(
                "Your Convoy is held up.",
                "Projects",
                "select it: {projects.move_up} moves it up, and {projects.pause} resumes it if paused.",
            ),
        ),
        (conditions.convoy_queued, Ask("Your Convoy is built as soon as it is paid for.", None, _WAIT)),
    ),
)
_BEFORE_SETTLING = (*_only(_unless(conditions.knows_free_system), _FIND_SYSTEM), *_GET_CONVOY)
_LANDING = Ask("The convoy travels as each turn ends, and lands when it arrives.", None, _WAIT)
_SEND_CONVOY = _only(
    _unless(conditions.settling), (*_BEFORE_SETTLING, (conditions.has_spare_convoy, _SETTLE))
)
_AT_NEW_COLONY = (
    *_only(_unless(conditions.new_colonies), (*_SEND_CONVOY, (conditions.settling, _LANDING))),
    (
        conditions.at_home,
        Ask(
            "Most screens show one colony at a time, and this is your home.",
            None,
            "press {game.next_colony} to step to the new colony.",
        ),
    ),
)
_EARN = Ask(
    "You are out of credits. Commerce brings more each turn; the Store pays for spare goods.", None, _END_TURN
)
_GET_MULE = (
    (_unless(conditions.can_afford_mule), _EARN),
    (
        lambda scene: not scene.view.market.mules,
        Ask("The Store has no MULEs left. It builds more from the smithore that it buys.", None, _WAIT),
    ),
)
_TO_SLIDERS = (
    (
        lambda scene: scene.lacks("Economy", "economy.raise"),
        Ask("The sliders are on another tab.", "Economy", "press {economy.next_tab} until Labour shows."),
    ),
)
_TO_FIELD_GUIDE = (
    (
        lambda scene: scene.lacks("Kitchen", "kitchen.send_teams"),
        Ask("The away teams are at home.", "Kitchen", "press {kitchen.next_tab} until Field guide shows."),
    ),
)
_ARROWS = "{galaxy.left}{galaxy.right}{galaxy.up}{galaxy.down}"

_MAP = (
    Step(
        "explore",
        "Send the Scouts",
        _EXPLORE,
        _either(conditions.exploring, conditions.has_explored),
        _GET_SCOUTS,
    ),
    Step(
        "first_turn",
        "End the turn",
        Ask("Orders are carried out when the turn ends, and the game then saves itself.", None, _END_TURN),
        lambda scene: scene.turn_ended,
    ),
    Step(
        "select_star",
        "Look at a new star",
        Ask(
            "A star's Worth, at the right, rates it as a colony.",
            "Galaxy",
            f"select the new star with {_ARROWS}, or a click.",
        ),
        lambda scene: scene.system != scene.empire.home,
        _only(_unless(conditions.has_explored), _FIND_SYSTEM),
    ),
)
_SYSTEMS = (
    Step(
        "open_system",
        "Open a system",
        Ask(
            "A system's Capacity is its room for people, and RAW is what each can make.",
            "Galaxy",
            "press {galaxy.open_system} to look closer.",
        ),
        lambda scene: scene.on("System"),
        in_turn=True,
    ),
    Step(
        "explain",
        "Explain a figure",
        Ask(
            "Every figure, on every screen, can show what it is made of.",
            None,
            "press {game.explain} to see one explained, and {dialog.back} when you have read it.",
        ),
        _did("explain"),
    ),
    Step(
        "see_home",
        "See your home",
        Ask(
            "Census counts people. Output is RAW times the lower of Census and Productivity.",
            "System",
            "press {system.previous_system} until your home shows.",
        ),
        lambda scene: scene.on("System") and scene.empire.colony(scene.system),
        in_turn=True,
    ),
)
_PROJECTS = (
    Step(
        "productivity",
        "Queue Productivity",
        _queue("Each point of Productivity puts one more Census to work.", "Productivity"),
        conditions.productivity_queued,
    ),
    Step(
        "convoy",
        "Queue a Convoy",
        _queue("You will soon want a second colony, and that takes a convoy.", "Convoy"),
        _either(conditions.convoy_queued, conditions.has_spare_convoy, conditions.new_colonies),
    ),
    Step(
        "reorder",
        "Reorder the queue",
        Ask(
            "Credits flow down a queue, so the top is paid first.",
            "Projects",
            "drag the last project up, or select it and press {projects.move_up}.",
        ),
        conditions.reordered,
        ((_unless(conditions.can_reorder), _queue("It takes two projects to have an order.", "Convoy")),),
    ),
)
_SLIDERS = (
    Step(
        "slide",
        "Move a slider",
        Ask(
            "Sliders split a colony's workers. The panels below show each change.",
            "Economy",
            "drag a slider, or press {economy.raise}.",
        ),
        conditions.slid,
        _TO_SLIDERS,
    ),
    Step(
        "shortage",
        "Overdo it",
        Ask(
            "Industry eats smithore: Ore in the top bar, where a ! warns of a shortage.",
            "Economy",
            "select Industry and press {economy.raise_fully}, or drag it to 100%.",
        ),
        conditions.overreached,
        _TO_SLIDERS,
        in_turn=True,
    ),
    Step(
        "undo",
        "Undo",
        Ask(
            "A shortage cuts what you make. But you can try anything, and take it back until the turn ends.",
            None,
            "press {game.undo} to undo, until no ! is left.",
        ),
        conditions.undid,
        (
            *_only(_unless(conditions.can_undo), _TO_SLIDERS),
            (
                _unless(conditions.can_undo),
                Ask(
                    "Undo reaches back only to this turn's orders, and there are none.",
                    "Economy",
                    "press {economy.lower} to give one.",
                ),
            ),
            (
                lambda scene: not scene.now.forecast.short,
                Ask(
                    "Your stock is deep enough this turn. You can try anything, and take it back "
                    "until the turn ends.",
                    None,
                    "press {game.undo} to undo.",
                ),
            ),
        ),
        in_turn=True,  # or the shortage just caused would be left in place
    ),
    _end_turn(
        "second_turn", "The top bar shows each stock, and how it will change. Your queue is paid next."
    ),
)
_PLOTS = (
    Step(
        "assay",
        "Assay a plot",
        Ask(
            "Crystite sells well, but lies hidden until assayed.",
            "Surface",
            "press {surface.best_assay} for the plot that tells most about the rest, then {surface.assay}. "
            "That has no undo.",
        ),
        conditions.assayed,
    ),
    Step(
        "mule",
        "Place a MULE",
        Ask(
            "MULEs are robots that make your food, energy and ore. They run on energy.",
            "Surface",
            "press {surface.outfit} on an empty plot, then choose Energy.",
        ),
        conditions.placed_mule,
        (
            *_GET_MULE,
            (
                _unless(conditions.has_free_plot),
                Ask(
                    "No more plots can be claimed now, but a MULE can be refitted.",
                    "Surface",
                    "press {surface.outfit} on a MULE, then choose another good.",
                ),
            ),
        ),
    ),
    _end_turn(
        "third_turn", "A colony claims one plot a turn. Rivers suit food, plains energy, and mountains ore."
    ),
)
_STORE = (
    Step(
        "trade",
        "Make a trade",
        Ask(
            "Goods spoil, so sell what you can spare. All empires share these prices.",
            "Store",
            "press {store.sell} to offer some, then {store.trade}.",
        ),
        conditions.traded,
    ),
    Step(
        "standing",
        "Write a standing order",
        Ask(
            "A standing order trades for you, every turn.",
            "Store",
            "select Smithore, press {store.standing_order}, type 40 to sell all above that, "
            "and press {standing_order.accept}.",
        ),
        lambda scene: scene.empire.standing,
    ),
    _end_turn(
        "fourth_turn",
        "A standing order can buy, too. It is filled before anyone eats, and so can stave off a shortage.",
    ),
)
_SETTLING = (
    Step(
        "settle",
        "Send a convoy",
        _SETTLE,
        _either(conditions.settling, conditions.new_colonies),
        _BEFORE_SETTLING,
        moot=conditions.no_room,
    ),
    Step("land", "Found a colony", _LANDING, conditions.new_colonies, _SEND_CONVOY, moot=conditions.no_room),
    Step(
        "feed",
        "Feed the colony",
        Ask(
            "A new colony eats from your stock, and rivers grow most.",
            "Surface",
            "select a river plot (≈) or any other, press {surface.outfit}, then choose Food.",
        ),
        conditions.new_colony_farms,
        (
            *_AT_NEW_COLONY,
            *_GET_MULE,
            (
                _unless(conditions.may_claim),
                Ask(
                    "No more plots can be claimed now, but yours can grow food.",
                    "Surface",
                    "press {surface.outfit} on a plot of yours, then choose Food.",
                ),
            ),
            (
                _unless(conditions.has_river),
                Ask(
                    "A new colony eats from your stock at once. This one has no river to farm.",
                    "Surface",
                    "press {surface.outfit} on any plot, then choose Food.",
                ),
            ),
        ),
        moot=conditions.no_room,
    ),
    Step(
        "develop",
        "Put it to work",
        _queue("A colony makes nothing until it has Productivity.", "Productivity"),
        conditions.new_colony_works,
        _AT_NEW_COLONY,
        moot=conditions.no_room,
    ),
)
_FLEETS = (
    Step(
        "patrol",
        "Set a patrol",
        Ask(
            "Raiders rob colonies that lack guards.",
            "Fleets",
            "select some warships, press {orders.patrol}, then {menu.choose} for the colony most at risk.",
        ),
        conditions.patrolling,
        (
            *_GET_WARSHIPS,
            (
                lambda scene: scene.on("Fleets") and not scene.shows("Fleets", "[Fleets]"),
                Ask(
                    "Your ships are on another tab.", "Fleets", "press {fleets.next_tab} until Fleets shows."
                ),
            ),
        ),
    ),
    Step(
        "supply",
        "See your supply",
        Ask(
            "Fleets far from a developed colony lose supply, and wither.",
            "Galaxy",
            "press {galaxy.next_overlay} until supply shows at the map's foot.",
        ),
        lambda scene: scene.shows("Galaxy", "[supply]"),
        in_turn=True,
    ),
    _end_turn(
        "patrol_turn",
        "Stars marked S or ✓ are in supply. Ships cost upkeep, so build only those that you need.",
    ),
)
_RESEARCH = (
    Step("study", "Begin research", _STUDY, _either(conditions.researching, conditions.has_learnt)),
    Step(
        "learn",
        "Let the research run",
        Ask(
            "Research sliders feed it. An Advance, in the same list, designs a ship.",
            None,
            "press {game.end_turn} to end the turn, as often as it takes to finish the study.",
        ),
        _either(conditions.has_learnt, conditions.advanced_a_turn),
        (
            (_unless(conditions.researching), _STUDY),
            (
                conditions.research_paused,
                Ask("Your research is paused.", "Projects", "select it and press {projects.pause}."),
            ),
            *_only(conditions.research_stalled, _TO_SLIDERS),
            (
                conditions.research_stalled,
                Ask("Nobody is at work on it.", "Economy", "select Research and press {economy.raise_ten}."),
            ),
            (
                conditions.designing,
                Ask(
                    "That designs a ship, and may take many turns. Every colony's Research slider feeds it.",
                    None,
                    _END_TURN,
                ),
            ),
        ),
    ),
)
_KITCHENS = (
    Step(
        "teams",
        "Send the away teams",
        _SEND_TEAMS,
        _either(conditions.teams_out, conditions.found_food),
        (_PICK_AGAIN, *_TO_FIELD_GUIDE),
    ),
    Step(
        "cook",
        "Open the cantinas",
        Ask(
            "Build dishes under Menu, or leave that to the cooks.",
            "Kitchen",
            "press {kitchen.next_tab} until Policy shows, then choose Cantina.",
        ),
        conditions.cooking,
    ),
    Step(
        "find_food",
        "Find a food",
        Ask("The teams search as each turn ends, and the Field guide lists what they find.", None, _WAIT),
        conditions.found_food,
        (
            *_only(_unless(conditions.teams_out), _TO_FIELD_GUIDE),
            (_unless(conditions.teams_out), _SEND_TEAMS),
        ),
    ),
)
_DIPLOMACY = (
    Step(
        "gift",
        "Send a gift",
        Ask(
            "Tension leads to war, and a gift lowers it.",
            "Diplomacy",
            "press {diplomacy.gift}, then {menu.choose}, to send your neighbour a small one.",
        ),
        conditions.gave_gift,
        ((_unless(conditions.can_afford_gift), _EARN),),
        moot=_unless(conditions.gift_would_help),
    ),
    Step(
        "propose",
        "Propose a treaty",
        Ask(
            "Treaties keep the peace. If they say no, ask next turn, or pay in a deal.",
            "Diplomacy",
            "press {diplomacy.propose}, then {menu.choose}, to propose one.",
        ),
        conditions.proposed,
        ((conditions.proposed_this_turn, Ask("There is only one proposal a turn.", None, _END_TURN)),),
        moot=_unless(_either(conditions.can_propose, conditions.proposed_this_turn)),
    ),
)
_GOVERNORS = (
    Step(
        "govern",
        "Appoint a governor",
        Ask(
            "Governors run any layer that you tire of, until you give an order there.",
            None,
            "press {game.governors}, then {governors.switch} to hand one over, and {dialog.back}.",
        ),
        conditions.governed,
    ),
    Step(
        "run",
        "Let the turns run",
        Ask(
            "Quiet turns can end themselves, until something needs you or you press a key.",
            None,
            "press {game.run} to run on, or to list what needs you now.",
        ),
        _did("run"),
        (_PICK_AGAIN,),
    ),
)
_WINNING = (
    Step(
        "reports",
        "Read the news",
        Ask(
            "The footer gives only a turn's top story. The News tab of Empire has them all.",
            None,
            "press {game.open_reports} and then {reports.next_tab} to read them.",
        ),
        lambda scene: scene.shows("Empire", "[News]"),
        in_turn=True,
    ),
    Step(
        "help",
        "Ask for help",
        Ask(
            "The footer has room for only a few keys. Help lists all that work on a screen.",
            None,
            "press {anywhere.help} to see it, and {dialog.back} when you have read it.",
        ),
        _did("help"),
    ),
    Step(
        "encyclopedia",
        "Open the encyclopedia",
        Ask(
            "Every rule, building, ship and race has an entry in the encyclopedia.",
            None,
            "press {anywhere.encyclopedia} to open it, and {dialog.back} when you have read enough.",
        ),
        _did("encyclopedia"),
    ),
    Step(
        "win",
        "See how to win",
        Ask(
            "You win by Census, by the Council, by the Beacon or on score.",
            "Empire",
            "press {reports.next_tab} for the charts and the terms.",
        ),
        lambda scene: scene.shows("Empire", "Measures"),
        in_turn=True,
    ),
)

CHAPTERS = (
    Chapter("The map", _MAP),
    Chapter("Systems", _SYSTEMS),
    Chapter("Projects", _PROJECTS),
    Chapter("Sliders", _SLIDERS),
    Chapter("Plots", _PLOTS),
    Chapter("The Store", _STORE),
    Chapter("Settling", _SETTLING),
    Chapter("Fleets", _FLEETS),  # before any lesson that waits, or raiders would find the colony unguarded
    Chapter("Research", _RESEARCH),
    Chapter("Kitchens", _KITCHENS),
    Chapter("Diplomacy", _DIPLOMACY),
    Chapter("Governors", _GOVERNORS),
    Chapter("Winning", _WINNING),
)
STEPS = tuple(step for chapter in CHAPTERS for step in chapter.steps)
FAREWELL = Ask(
    "The campaign is yours now: settle more stars, and keep them fed and guarded.",
    None,
    "press {game.attention} whenever you wonder what to do next, and {game.end_turn} to play on.",
)
