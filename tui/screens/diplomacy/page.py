"""The Diplomacy page: its selected party, and what can be said to it."""

from functools import partial

from engine.amounts import units
from engine.diplomacy.bargains import check_open
from engine.diplomacy.chances import TREATY_NAMES, chance, most_gift
from engine.diplomacy.natives import most_favour
from engine.errors import Refused
from engine.orders import diplomacy
from engine.orders.order import Order
from engine.orders.war import Capitulate
from engine.state.relations import Treaty, WarBegun
from tui.action_names import name_of
from tui.dialogs.confirm import Confirm
from tui.dialogs.menu import Choice, Menu
from tui.keys import bind, key_for, list_keys
from tui.news.diplomacy import offer_text, treaty_text
from tui.news.story import Tone, tell
from tui.screens.diplomacy import panels
from tui.screens.diplomacy.haggling import HagglingDialog
from tui.screens.diplomacy.parties import Party, badge, parties
from tui.screens.page import Page
from tui.session import Session
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span

TALL = 28
GIFT_SIZES = 1, 2, 5, 10, 20
INKS = {Tone.BAD: Ink.BAD, Tone.WARNING: Ink.WARN, Tone.GOOD: Ink.GOOD, Tone.PLAIN: Ink.BRIGHT}
# Each action's key, its word in the footer, and its button.
ACTIONS = {
    "accept": ("a", "accept", "Accept the offer"),
    "decline": ("r", "reject", "Reject the offer"),
    "propose": ("p,enter", "propose", "Propose a treaty"),
    "gift": ("g", "gift", "Send a gift"),
    "bargain": ("d", "deal", "Deal in goods"),
    "renounce": ("b", "break", "Break a treaty"),
    "war": ("w", "war", "Declare war"),
    "capitulate": ("c", "capitulate", "Capitulate"),
}


class DiplomacyPage(Page):
    TITLE = "Diplomacy"
    INTRO = (
        "Each empire that you have met has a Tension with you. Fighting, crowded borders and broken treaties "
        "raise it; trade, gifts and time lower it; at 100 it is war. The lower it is, the likelier a treaty. "
        "An answer comes at once, and cannot be undone. Natives won by gifts and trade may join you."
    )
    BINDINGS = [
        *(bind(f"diplomacy.{name}", keys, word, f"{does}.") for name, (keys, word, does) in ACTIONS.items()),
        *list_keys("diplomacy"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cursor = ListCursor()

    @property
    def party(self) -> Party:
        met = parties(self.view)
        return met[min(self.cursor.index, len(met) - 1)]

    def enter(self) -> None:
        """Selects the party that a story led to, or else one with an offer, or else a new enemy."""
        met, wanted, self.session.party = parties(self.view), self.session.party, None
        enemies = {event.other for event in self.view.empire.news if isinstance(event, WarBegun)}
        claims = [(party.name == wanted, party.is_waiting, party.name in enemies) for party in met]
        if any(map(any, claims)):
            self.cursor.index = claims.index(max(claims))

    def paint(self, canvas: Canvas) -> None:
        view, met = self.view, parties(self.view)
        if not met:
            panels.paint_silence(canvas)
            return
        left, right = canvas.split_x(max(26, min(40, canvas.width * 3 // 10)))
        shown = [action for action in ACTIONS if self._is_shown(action)]
        listing, buttons = left.split_y(-len(shown) - 2)
        for index, row in self.cursor.rows(
            listing.box("Contacts", f"{len(met)} met", focused=True, pad=0), len(met)
        ):
            each = met[index]
            name = each.name if each.relation else view.chart.systems[each.id].name
            row.text(0, 0, [each.emblem, " ", name], each.ink, width=row.width - 4)
            row.text(0, 0, [Span("!" * each.is_waiting, Ink.WARN, True), badge(view, each)], align="right")
        self._paint_buttons(buttons.box("Envoy"), shown)
        party, tall = self.party, canvas.height >= TALL
        below = right
        if tall or not party.is_waiting:
            character, below = right.split_y(8 if tall else 6)
            panels.paint_character(character, view, party)
        if party.relation is None:
            panels.paint_courtship(below, view, party.id)
            return
        if party.is_waiting:
            offer, below = below.split_y(4)
            self._paint_offer(offer, party)
        tension, treaties = below.split_y(-10 if tall else -6)
        panels.paint_tension(tension, view, party.relation)
        panels.paint_treaties(treaties, view, party.relation, self._pick_treaty)

    def _is_shown(self, action: str) -> bool:
        if action in ("accept", "decline"):
            return self.party.is_waiting
        if action == "capitulate":
            return self.allows(Capitulate())
        return self.party.relation is not None or action in ("propose", "gift")

    def _paint_buttons(self, canvas: Canvas, actions: list[str]) -> None:
        for y, action in enumerate(actions):
            (_, _, label), reason = ACTIONS[action], self._refusal_of(action)
            key = key_for(name_of(f"diplomacy.{action}"))
            x = canvas.text(0, y, Span("×", Ink.FAINT) if reason else key, Ink.ACCENT, bold=True)
            canvas.text(x + 1, y, label, Ink.FAINT if reason else Ink.TEXT)
            press = partial(self.say, reason, Ink.WARN) if reason else getattr(self, f"action_{action}")
            canvas.hotspot((0, y, canvas.width, 1), press)

    def _paint_offer(self, canvas: Canvas, party: Party) -> None:
        assert party.relation
        inside = canvas.box(Span("! Their offer", Ink.WARN), "until the turn ends")
        if treaty := party.relation.offer:
            text, more = f"{party.name} offers {treaty_text(treaty)}.", panels.gives(self.view, treaty)
        else:
            assert party.relation.bargain
            text, more = (
                f"It {offer_text(self.view, party.relation.bargain)}.",
                "Deal in goods to counter it.",
            )
        inside.text(0, 0, text, Ink.BRIGHT)
        inside.text(0, 1, self._refusal_of("accept") or more, Ink.DIM)

    def _orders(self, action: str) -> list[Order]:
        """What the action could lead to, for the selected party."""
        id, relation = self.party.id, self.party.relation
        if action == "capitulate":
            return [Capitulate()]
        if action == "gift":
            return list(self._gifts())
        if relation is None:
            return [diplomacy.InviteNatives(id)] if action == "propose" else []
        match action:
            case "accept" | "decline":
                kind = diplomacy.Answer if relation.offer else diplomacy.AnswerBargain
                return [kind(id, action == "accept")]
            case "propose":
                return [diplomacy.Propose(id, t) for t in Treaty if relation.war == (t is Treaty.ARMISTICE)]
            case "renounce":
                return [diplomacy.BreakTreaty(id, t) for t in Treaty if t in relation.treaties]
        return [diplomacy.DeclareWar(id)]

    def _gifts(self) -> list[diplomacy.Gift | diplomacy.GiftToNatives]:
        id, relation = self.party.id, self.party.relation
        most = max(1, most_gift(self.view, relation) if relation else most_favour(self.view, id))
        sizes = [*(size for size in GIFT_SIZES if size < most), most]
        return [diplomacy.Gift(id, size) if relation else diplomacy.GiftToNatives(id, size) for size in sizes]

    def _refusal_of(self, action: str) -> str | None:
        if action == "bargain" and (relation := self.party.relation):
            try:
                check_open(self.view, relation)
            except Refused as refused:
                return str(refused)
            return None
        reason = None
        for order in reversed(self._orders(action)[:1] if action == "gift" else self._orders(action)):
            if (reason := self.refusal(order)) is None:
                return None
        return reason or "You have no treaty with them."

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(parties(self.view)) and (action not in ACTIONS or not self._refusal_of(action))

    def give(self, order: Order, gesture: object = None) -> bool:
        """Passes on the answer."""
        heard = len(self.view.empire.news)
        given = super().give(order, gesture)
        if answers := [tell(event, self.view) for event in self.view.empire.news[heard:]]:
            self.say([Span(f"{story.text} ", INKS[story.tone]) for story in answers])
        return given

    def _confirm(self, title: str, lines: list[str], yes: str, order: Order) -> None:
        def answered(agreed: bool | None) -> None:
            if agreed:
                self.give(order)

        self.app.push_screen(Confirm(title, lines, yes, "back"), answered)

    def _pick_treaty(self, treaty: Treaty) -> None:
        assert self.party.relation
        if treaty in self.party.relation.treaties:
            self._renounce(treaty)
        else:
            self.action_propose(treaty)

    def _renounce(self, treaty: Treaty | None) -> None:
        if treaty:
            party, rules = self.party, self.view.rules.diplomacy
            lines = [
                f"The Tension with {party.name} rises by {rules.broken}, and with every other empire "
                f"that you have met by {rules.distrust}. At 100 it is war."
            ]
            self._confirm(
                f"Break {treaty_text(treaty)}?", lines, "break", diplomacy.BreakTreaty(party.id, treaty)
            )

    def action_go(self, way: str) -> None:
        self.cursor.go(way)
        self.redraw()

    def action_accept(self) -> None:
        self.give(self._orders("accept")[0])

    def action_decline(self) -> None:
        self.give(self._orders("decline")[0])

    def action_propose(self, start: Treaty | None = None) -> None:
        party, view = self.party, self.view
        if party.relation is None:
            self.give(diplomacy.InviteNatives(party.id))
            return
        choices: list[Choice[Order]] = []
        for treaty in Treaty:
            order = diplomacy.Propose(party.id, treaty)
            odds = "" if (refusal := self.refusal(order)) else chance(view, party.relation, treaty).text
            choices.append(Choice(order, TREATY_NAMES[treaty], odds, panels.gives(view, treaty), refusal))
        self.ask(
            Menu(f"Propose to {party.name}", choices, diplomacy.Propose(party.id, start) if start else None)
        )

    def action_gift(self) -> None:
        effect = "Tension -{}" if self.party.relation else "favour +{}"
        choices: list[Choice[Order]] = [
            Choice(
                gift,
                f"{units(gift.price(self.view))} credits",
                effect.format(gift.points),
                "",
                self.refusal(gift),
            )
            for gift in self._gifts()
        ]
        self.ask(Menu(f"A gift for {self.party.name}", choices))

    def action_bargain(self) -> None:
        self.ask(HagglingDialog(self.session.campaign, self.party, self.give))

    def action_renounce(self) -> None:
        assert self.party.relation
        signed = [treaty for treaty in Treaty if treaty in self.party.relation.treaties]
        choices = [Choice(t, TREATY_NAMES[t], "", panels.gives(self.view, t)) for t in signed]
        self.app.push_screen(Menu("Break which treaty?", choices), self._renounce)

    def action_war(self) -> None:
        lines = [
            "Your forces will fight wherever they meet, any trade between you ends, and the allies of each "
            "side join in. Only an Armistice ends a war. This cannot be undone."
        ]
        self._confirm(
            f"Declare war on {self.party.name}?", lines, "declare war", diplomacy.DeclareWar(self.party.id)
        )

    def action_capitulate(self) -> None:
        lines = [
            "The victor takes your colonies, stocks and maps, and your fleets disband. This cannot be undone."
        ]
        self._confirm("Capitulate?", lines, "capitulate", Capitulate())
