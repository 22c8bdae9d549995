"""The chapters, each of which poses a choice. An ask must fit two lines of 80 columns, on any page."""

from tui.screens.guide import colony_results, conditions, detours, empire_results
from tui.screens.guide.steps import Ask, Chapter, Step, either, unless


def _reach_turn(key: str, turn: int, why: str) -> Step:
    return Step(key, "End the turn", Ask(why, None, detours.END_TURN), lambda scene: scene.view.turn >= turn)


_MULE = Step(
    "mule",
    "Choose a plot and a good",
    Ask(
        "Robot MULEs make your goods: food on rivers, energy on plains, ore on peaks.",
        "Surface",
        "move to a free plot, press {surface.outfit}, and pick a good.",
    ),
    conditions.placed_mule,
    colony_results.mule,
    detours.GET_MULE,
)
_SHORTAGE = Step(
    "shortage",
    "Run short",
    Ask(
        "More Industry builds faster, but eats smithore (Ore). Try too much.",
        "Economy",
        "select Industry, then press {economy.raise_ten} until a ! is in the top bar.",
    ),
    either(conditions.is_short, conditions.all_in_industry),
    colony_results.shortage,
    detours.TO_SLIDERS,
)
_CURE = Step(
    "undo",
    "Choose a cure",
    Ask(
        "A shortage has three cures: use less, buy more or make more. Choose one.",
        None,
        "lower the slider, press {store.buy_shortfall} in the Store ({game.open_store}), "
        "or add a Belt Mine in Projects ({game.open_projects}).",
    ),
    conditions.cured,
    colony_results.cure,
    moot=unless(conditions.is_short),
)
_ASSAY = Step(
    "assay",
    "Choose a plot to assay",
    Ask(
        "Crystite sells well, but lies hidden. An assay finds it, for spare field time.",
        "Surface",
        "press {surface.best_assay} for a telling plot, or pick one, then {surface.assay}.",
    ),
    either(conditions.assayed, lambda scene: scene.let_pass),
    colony_results.assay,
)
_EXPLORE = Step(
    "explore",
    "Send the Scouts",
    detours.EXPLORE,
    either(conditions.exploring, conditions.has_explored),
    detours=detours.GET_SCOUTS,
)
_FIRST_TURN = _reach_turn("first_turn", 2, "The top bar shows each stock, and how the turn will change it.")
_QUEUE = Step(
    "reorder",
    "Choose what comes first",
    Ask(
        "Productivity raises output here, and a Convoy founds a colony. Which first?",
        "Projects",
        "press {projects.add}, and pick the one that you want sooner.",
    ),
    lambda scene: len(conditions.longest_queue(scene)) > 1,
    colony_results.queue,
    (
        *detours.TO_QUEUES,
        (
            conditions.longest_queue,
            Ask(
                "Credits and goods flow down a queue, so the next project gets what is left.",
                "Projects",
                "press {projects.add} again, and pick the other.",
            ),
        ),
    ),
)
_DISCOVERY = Step(
    "study",
    "Choose a discovery",
    Ask(
        "You may research one discovery of three. The others go under the deck.",
        "Projects",
        "press {projects.next_tab} until Research shows.",
    ),
    either(conditions.researching, conditions.has_learnt),
    empire_results.discovery,
    (
        (
            unless(conditions.has_hand),
            Ask(
                "A study helps every colony, for good.",
                "Projects",
                "press {lists.top} for the Empire queue, then {projects.add}, and pick one.",
            ),
        ),
        (
            lambda scene: scene.shows("Projects", "[Research]"),
            Ask(
                "Some cards pay at once, and others open a new way to play. Which do you need?",
                "Projects",
                "pick a card with {projects.previous_card}{projects.next_card}, and press {projects.add}.",
            ),
        ),
    ),
)
_SECOND_TURN = _reach_turn(
    "second_turn", 3, "What the screens forecast is what happens, unless luck steps in."
)
_READ_RIVAL = Step(
    "gift",
    "Read the dossier",
    Ask(
        "You have a neighbour, and its leader's character says what it will do.",
        "Diplomacy",
        "press {diplomacy.next_tab} until Dossier shows.",
    ),
    lambda scene: conditions.rival(scene) and scene.shows("Diplomacy", "[Dossier]"),
    empire_results.dossier,
    moot=unless(conditions.rival),
)
_APPROACH = Step(
    "propose",
    "Choose an approach",
    Ask(
        "To ask for a treaty is free, but may fail. A gift buys better odds. Or wait.",
        "Diplomacy",
        "press {diplomacy.propose} to propose or {diplomacy.gift} to give; {game.end_turn} ends the turn.",
    ),
    conditions.approached,
    empire_results.approach,
    moot=unless(conditions.rival),
)
_BID = Step(
    "trade",
    "Choose a bid",
    Ask(
        "On market day, a rival may pay more for your goods than the Store does.",
        "Store",
        "press {store.market_day}, pick a spare ware, press {market_day.lower} to ask less, "
        "and {dialog.back}.",
    ),
    conditions.has_bid,
    empire_results.bid,
    detours.TO_MARKET_DAY,
    conditions.has_no_market,
)
_CLEARING = Step(
    "fourth_turn",
    "See the market clear",
    Ask("Every order is sealed, and all are opened together as the turn ends.", None, detours.END_TURN),
    conditions.market_cleared,
    empire_results.clearing,
    moot=unless(conditions.is_market_open),
)
_SETTLE = Step(
    "settle",
    "Choose a star",
    detours.SETTLE,
    either(conditions.settling, conditions.new_colonies),
    empire_results.site,
    detours.BEFORE_SETTLING,
    conditions.no_room,
)
_LAND = Step(
    "land",
    "Found a colony",
    Ask("The convoy travels as each turn ends, and lands when it arrives.", None, detours.WAIT),
    conditions.new_colonies,
    detours=detours.SEND_CONVOY,
    moot=conditions.no_room,
)
_GOVERN = Step(
    "govern",
    "Choose what to hand over",
    Ask(
        "Governors can settle, build and guard for you. Begin with all, and take back what you enjoy.",
        None,
        "press {game.governors}, then {governors.switch_all} for all, and {dialog.back}.",
    ),
    either(
        lambda scene: "governors" in scene.deeds or scene.ordered(conditions.governors),
        unless(conditions.kept_layers),
    ),
    empire_results.governors,
)
_ADVICE = Step(
    "help",
    "Ask for advice",
    Ask(
        "At any time, the adviser names the three most useful things to do, and why.",
        None,
        "press {game.adviser} to ask, and {dialog.back} when you have read it.",
    ),
    lambda scene: "adviser" in scene.deeds,
)

CHAPTERS = (
    Chapter("The first MULE", (_MULE,)),
    Chapter("A shortage", (_SHORTAGE, _CURE)),  # on the first turn, while there is little smithore
    Chapter("Assays and Scouts", (_ASSAY, _EXPLORE, _FIRST_TURN)),
    Chapter("The queue", (_QUEUE,)),
    Chapter("Discoveries", (_DISCOVERY, _SECOND_TURN)),
    Chapter("A rival", (_READ_RIVAL, _APPROACH)),
    Chapter("Market day", (_BID, _CLEARING)),
    Chapter("Settling", (_SETTLE, _LAND)),
    Chapter("Governors", (_ADVICE, _GOVERN)),  # the adviser is silent on what governors run
)
STEPS = tuple(step for chapter in CHAPTERS for step in chapter.steps)
FAREWELL = Ask(
    "Settle, keep fed and guarded, and outgrow your rival. Notes will explain the rest.",
    None,
    "press {game.run} to run on, {game.explain} to explain a figure, or {anywhere.help} for help.",
)
