"""The notes on later systems, the most pressing first. Each must fit two lines of 80 columns."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from engine.fleets.supply import unsupplied_fleets
from engine.projects.beacon import is_open
from engine.rules.minds import Layer
from engine.state.news import Shortage
from engine.state.war import Besieged, Capitulated, MayCapitulate, Raided
from engine.view.near_winners import empire_to_stop
from engine.view.own import View
from tui.screens.guide.steps import Ask

MANY_COLONIES = 3  # when a player has room for optional layers, and too much to do by hand
MANY_STUDIES = 7  # when the Beacon is near enough to plan for


@dataclass(frozen=True)
class Note:
    """The file of notes read holds the `key`, so it never changes."""

    key: str
    title: str
    matters: Callable[[View], object]  # read for its truth
    ask: Ask


def _heard(*kinds: type) -> Callable[[View], bool]:
    return lambda view: any(isinstance(event, kinds) for event in view.empire.news)


def _runs_by_hand(view: View, layer: Layer) -> bool:
    colonies = view.empire.colonies
    return len(colonies) >= MANY_COLONIES and any(layer not in colony.governed for colony in colonies)


NOTES = (
    Note(
        "war",
        "War",
        lambda view: view.is_at_war,
        Ask(
            "You are at war. Each attack shows its odds first, and the side that is ahead can put "
            "a price on peace.",
            "Diplomacy",
            "press {diplomacy.deal} to talk terms.",
        ),
    ),
    Note(
        "warnings",
        "Warnings",
        lambda view: any(relation.ultimatums for relation in view.relations),
        Ask(
            "A warning of war names a price and a date. To pay buys time, and to defy it risks the war.",
            "Diplomacy",
            "weigh the price against their forces.",
        ),
    ),
    Note(
        "sieges",
        "Sieges",
        lambda view: _heard(Besieged)(view) or any(colony.siege for colony in view.empire.colonies),
        Ask(
            "A siege wears down a colony's defenders each turn, until troops can take it. "
            "Relief undoes the work.",
            "System",
            "see what is left of them.",
        ),
    ),
    Note(
        "capitulation",
        "Capitulation",
        lambda view: (
            _heard(Capitulated, MayCapitulate)(view) or any(r.a_lost or r.b_lost for r in view.relations)
        ),
        Ask(
            "A war need not go to the last colony. "
            "An empire that is broken, outgunned and weary capitulates.",
            "Diplomacy",
            "see the balance under Treaties.",
        ),
    ),
    Note(
        "winners",
        "A rival may win",
        lambda view: empire_to_stop(view) is not None,
        Ask(
            "A rival is near to winning. Every way to win takes time, in which it can be stopped.",
            "Empire",
            "see its way, and how long you have.",
        ),
    ),
    Note(
        "lean_seasons",
        "Lean seasons",
        lambda view: view.seasons,
        Ask(
            "A lean season is announced: MULEs of one good will make far less, everywhere. "
            "Its price will rise.",
            "Store",
            "stock up while it is cheap.",
        ),
    ),
    Note(
        "raiders",
        "Raiders",
        _heard(Raided),
        Ask(
            "Raiders rob colonies that lack a full patrol. Weigh the upkeep of guards against the loss.",
            "System",
            "press {system.keep_patrolled} to keep a colony patrolled.",
        ),
    ),
    Note(
        "dilemmas",
        "Dilemmas",
        lambda view: view.empire.fortune.waiting or view.empire.fortune.seen,
        Ask(
            "Each answer to a dilemma shows its price and its odds, and some have sequels. "
            "Silence takes the default.",
            None,
            "press {game.dilemma} to reopen one that waits.",
        ),
    ),
    Note(
        "deals",
        "Deals",
        lambda view: any(relation.deal for relation in view.relations),
        Ask(
            "A rival offers a deal. "
            "Nothing in a deal is rolled: the table shows what each item is worth to them.",
            "Diplomacy",
            "answer, or press {diplomacy.deal} to haggle.",
        ),
    ),
    Note(
        "coalitions",
        "Coalitions",
        lambda view: view.politics.coalitions or view.politics.invitation,
        Ask(
            "Empires form a coalition against one that leads by far, and go to war together once "
            "they outweigh it.",
            "Diplomacy",
            "see who is in it, under Web.",
        ),
    ),
    Note(
        "council",
        "The Council",
        lambda view: view.council.meets,
        Ask(
            "The Council passes laws, and can elect the winner. "
            "Each Census is a vote, and votes can be bought.",
            "Diplomacy",
            "read the agenda under Council.",
        ),
    ),
    Note(
        "beacon",
        "The Beacon",
        lambda view: (
            is_open(view) and (view.foreign_view.beacons or len(view.empire.studies) >= MANY_STUDIES)
        ),
        Ask(
            "Discoveries open the Beacon. "
            "Whoever builds it and keeps it lit wins, but all can see where it is.",
            "Projects",
            "find it in a system's queue.",
        ),
    ),
    Note(
        "auctions",
        "Auctions",
        lambda view: any(c.auction and Layer.PLOTS not in c.governed for c in view.empire.colonies),
        Ask(
            "One more plot is up for auction, this turn only. A bid is secret, and comes back if you lose.",
            "Surface",
            "press {surface.bid} to see what it would clear.",
        ),
    ),
    Note(
        "secrets",
        "Secrets",
        lambda view: view.empire.secrets,
        Ask(
            "You have charted a secret. Some need only a visit, and others a colony or a fight.",
            "Galaxy",
            "press {galaxy.secrets} to see what each one takes.",
        ),
    ),
    Note(
        "supply",
        "Supply",
        lambda view: Layer.WAR not in view.empire.governed and unsupplied_fleets(view),
        Ask(
            "A fleet is out of supply, and will wither unless it comes back near a developed colony.",
            "Galaxy",
            "press {galaxy.next_overlay} until supply shows.",
        ),
    ),
    Note(
        "standing_orders",
        "Standing orders",
        lambda view: _heard(Shortage)(view) and Layer.STORE not in view.empire.governed,
        Ask(
            "You ran short. A standing order buys before anyone eats, every turn, up to your price.",
            "Store",
            "press {store.standing_order} to write one.",
        ),
    ),
    Note(
        "natives",
        "Natives",
        lambda view: any(colony.native for colony in view.foreign.values()),
        Ask(
            "You have found natives. Gifts and trade can win their colony over without a fight.",
            "Diplomacy",
            "see what it would take.",
        ),
    ),
    Note(
        "designs",
        "Ship designs",
        lambda view: view.empire.advances,
        Ask(
            "Each advance brings a new design. You can shape it to beat the ships that you have met.",
            "Projects",
            "press {projects.design} for the designer.",
        ),
    ),
    Note(
        "governors",
        "Governors",
        lambda view: _runs_by_hand(view, Layer.QUEUES),
        Ask(
            "More colonies mean more chores. "
            "A governor runs any layer that you tire of, until you give an order there.",
            None,
            "press {game.governors} to choose.",
        ),
    ),
    Note(
        "kitchens",
        "Kitchens",
        lambda view: _runs_by_hand(view, Layer.KITCHEN) and not view.empire.policy.service,
        Ask(
            "Native foods are optional, but a good dinner makes a colony work harder.",
            "Kitchen",
            "press {kitchen.automatic} to let every kitchen run itself.",
        ),
    ),
)


def first_due(view: View, read: Set[str]) -> Note | None:
    return next((note for note in NOTES if note.key not in read and note.matters(view)), None)
