"""The ways back to a step from a loss, an undo or a step that was skipped."""

from tui.screens.guide import conditions
from tui.screens.guide.steps import Ask, either, only, unless

END_TURN = "press {game.end_turn} to end the turn."
WAIT = "press {game.end_turn} to end the turn, as often as it takes."


def _queue(why: str, what: str) -> Ask:
    return Ask(why, "Projects", f"press {{projects.add}} in the system queue, then choose {what}.")


EXPLORE = Ask(
    "You will soon want more stars, and each lane marked ? leads to one.",
    "Galaxy",
    "press {orders.explore}, then {menu.choose}, to send your Scouts.",
)
SETTLE = Ask(
    "A convoy founds one colony. Weigh each star's gain against its distance.",
    "Galaxy",
    "press {orders.settle}, pick a star, then {galaxy.confirm}, and {menu.choose} for a planet.",
)

TO_QUEUES = (
    (
        lambda scene: scene.shows("Projects", "[Research]"),
        Ask(
            "A colony's queues are on another tab.",
            "Projects",
            "press {projects.next_tab} until Colony shows.",
        ),
    ),
)
GET_SCOUTS = only(
    unless(either(conditions.has_scouts, conditions.exploring)),
    (
        (conditions.ships_queued, Ask("The yard builds ships as each turn ends.", None, WAIT)),
        *TO_QUEUES,
        (
            unless(conditions.ships_queued),
            _queue("Only Scouts can explore, and you have none.", "Hermes scout"),
        ),
    ),
)
_FIND_SYSTEM = (
    *GET_SCOUTS,
    (unless(conditions.exploring), EXPLORE),
    (
        conditions.exploring,
        Ask("Scouts roll a die each turn to find the way, and can be unlucky.", None, WAIT),
    ),
)
_GET_CONVOY = only(
    unless(conditions.has_spare_convoy),
    (
        *only(either(unless(conditions.convoy_queued), conditions.convoy_held_up), TO_QUEUES),
        (unless(conditions.convoy_queued), _queue("You have no convoy to spare for a colony.", "Convoy")),
        (
            conditions.convoy_held_up,
            Ask(
                "Your Convoy is paused, or waits for credits.",
                "Projects",
                "select it: {projects.move_up} moves it up, {projects.pause} resumes it, or "
                "{game.end_turn} waits a turn.",
            ),
        ),
        (conditions.convoy_queued, Ask("Your Convoy is built as soon as it is paid for.", None, WAIT)),
    ),
)
BEFORE_SETTLING = (*only(unless(conditions.knows_free_system), _FIND_SYSTEM), *_GET_CONVOY)
SEND_CONVOY = only(unless(conditions.settling), (*BEFORE_SETTLING, (conditions.has_spare_convoy, SETTLE)))
GET_MULE = (
    (
        unless(conditions.can_afford_mule),
        Ask(
            "You are out of credits. Commerce brings more each turn; the Store pays for spare goods.",
            None,
            END_TURN,
        ),
    ),
    (
        lambda scene: not scene.view.market.mules,
        Ask("The Store has no MULEs left. It builds more from the smithore that it buys.", None, WAIT),
    ),
    (
        unless(conditions.has_free_plot),
        Ask(
            "No more plots can be claimed now, but a MULE can be refitted.",
            "Surface",
            "press {surface.outfit} on a MULE, and pick another good.",
        ),
    ),
)
TO_SLIDERS = (
    (
        lambda scene: scene.lacks("Economy", "economy.raise"),
        Ask("The sliders are on another tab.", "Economy", "press {economy.next_tab} until Labour shows."),
    ),
)
TO_MARKET_DAY = (
    (
        unless(conditions.is_market_open),
        Ask("Every few turns comes market day, when the empires trade with each other.", None, WAIT),
    ),
)
