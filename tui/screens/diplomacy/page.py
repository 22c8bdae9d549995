"""The Diplomacy page: its selected party, and what can be said to it."""

from functools import partial

from engine.diplomacy.treaty_chances import TREATY_NAMES, chance
from engine.orders import diplomacy
from engine.orders.order import Order
from engine.orders.war import Capitulate
from engine.rules.economy import CREDITS
from engine.rules.wording import goods_text
from engine.state.relations import Treaty, WarBegun
from engine.state.wars_and_treaties import MOST_TENSION
from tui.dialogs.confirm import Confirm
from tui.dialogs.menu import Choice, Menu
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.news.diplomacy import offer_text, treaty_text
from tui.news.story import tell
from tui.places import Place
from tui.screens.diplomacy import panels
from tui.screens.diplomacy.actions import BUTTONS, PartyActions
from tui.screens.diplomacy.haggling import HagglingDialog
from tui.screens.diplomacy.holdings import paint_holdings
from tui.screens.diplomacy.parties import Party, badge, mood, parties
from tui.screens.diplomacy.summary import paint_summary, summary_height
from tui.screens.page import Page
from tui.screens.reports.headlines import INKS
from tui.session import Session
from tui.widgets.buttons import REFUSED
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Span, wrap

TALL = 28
ENVOY_WIDTH, MOST_SIDE = 26, 40


class DiplomacyPage(Page):
    TITLE = "Diplomacy"
    INTRO = (
        "Each empire that you have met has a Tension with you. Fighting, crowded borders and broken treaties "
        "raise it; trade, gifts and time lower it; at 100 it is war. The lower it is, the likelier a treaty. "
        "An answer comes at once, and cannot be undone. Natives won by gifts and trade may join you."
    )
    BINDINGS = bindings("diplomacy")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cursor, self._holdings = ListCursor(), Scroll()

    @property
    def party(self) -> Party:
        met = parties(self.view)
        return met[min(self.cursor.index, len(met) - 1)]

    @property
    def _envoy(self) -> PartyActions:
        return PartyActions(self.session.campaign, self.party)

    def enter(self) -> None:
        """Selects a party with an offer, or else a new enemy."""
        enemies = {event.other for event in self.view.empire.news if isinstance(event, WarBegun)}
        claims = [
            (party.is_waiting, bool(party.relation) and party.id in enemies) for party in parties(self.view)
        ]
        if any(map(any, claims)):
            self.cursor.index = claims.index(max(claims))

    def show_party(self, name: str) -> None:
        names = [party.name for party in parties(self.view)]
        if name in names:
            self.cursor.index = names.index(name)

    def point_at(self, place: Place) -> None:
        self.show_party(place.what)

    def paint(self, canvas: Canvas) -> None:
        view, met = self.view, parties(self.view)
        if not met:
            panels.paint_silence(canvas)
            return
        left, right = canvas.split_x(max(ENVOY_WIDTH, min(MOST_SIDE, canvas.width // 4)))
        buttons, party, tall = self._envoy.buttons(), self.party, canvas.height >= TALL
        contacts, known_empire = left.split_y(-len(buttons) - 2)
        if 0 < summary_height(met) <= contacts.height - len(met) - 2:
            contacts, summary = contacts.split_y(len(met) + 2)
            paint_summary(summary, met, self.cursor.select)
        self._paint_contacts(contacts.box("Contacts", f"{len(met)} met", focused=True, pad=0), met)
        self._paint_buttons(known_empire.box("Envoy"), buttons)
        is_hostile = party.relation is None and party.id in view.hostile_natives
        if tall or not (party.is_waiting or is_hostile):
            character, right = right.split_y(8 if tall else 6)
            panels.paint_character(character, view, party)
        if party.is_waiting:
            right = self._paint_offer(right, party)
        if is_hostile:
            right = panels.paint_hostility(right, view, party.id)
        if party.relation is None:
            rest = panels.paint_courtship(right, view, party.id)
        else:
            rest = panels.paint_standing(right, view, party.relation, self._pick_treaty)
        if rest.height > TABLE_FRAME:
            paint_holdings(rest, self._holdings, view, party)
        else:
            self._holdings.hidden = 0

    def _paint_contacts(self, canvas: Canvas, met: list[Party]) -> None:
        for index, row in self.cursor.rows(canvas, len(met)):
            party = met[index]
            name = party.name if party.relation else self.view.chart.systems[party.id].name
            relation, roomy = party.relation, row.width >= MOST_SIDE - 6
            words = [mood(relation), Span(" ")] if relation and roomy and not relation.war else []
            note = [Span("!" * party.is_waiting, Ink.WARN, True), *words, badge(self.view, party)]
            row.pair(0, 0, [party.emblem, " ", name], note, party.ink, Ink.TEXT)

    def _paint_buttons(self, canvas: Canvas, buttons: dict[str, str]) -> None:
        for y, (action, label) in enumerate(buttons.items()):
            reason, key = self._envoy.refusal(action), key_for(BUTTONS[action].name)
            x = canvas.text(0, y, REFUSED if reason else key, Ink.ACCENT, bold=True)
            canvas.text(x + 1, y, label, Ink.FAINT if reason else Ink.TEXT)
            press = partial(self.say, reason, Ink.WARN) if reason else getattr(self, f"action_{action}")
            canvas.hotspot((0, y, canvas.width, 1), press)

    def _paint_offer(self, canvas: Canvas, party: Party) -> Canvas:
        """Returns the room that is left."""
        assert party.relation
        if treaty := party.relation.offer:
            text, more = f"{party.name} offers {treaty_text(treaty)}.", panels.gives(self.view, treaty)
        else:
            assert party.relation.bargain
            text, more = (
                f"It {offer_text(self.view, party.relation.bargain)}.",
                "Deal in goods to counter it.",
            )
        if refusal := self._envoy.refusal("accept"):
            more = refusal if treaty or self._envoy.refusal("bargain") else f"{refusal} {more}"
        words = [Span(f"{text}\n", Ink.BRIGHT), Span(more, Ink.DIM)]
        frame, rest = canvas.split_y(len(wrap(words, canvas.width - 4)) + 2)
        frame.box(Span("! Their offer", Ink.WARN), "until the turn ends").paragraph(0, 0, words)
        return rest

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "read_on":
            return self._holdings.hidden > 0
        return bool(parties(self.view)) and (action not in BUTTONS or not self._envoy.refusal(action))

    def why_not(self, action: str) -> str | None:
        return self._envoy.refusal(action) if parties(self.view) and action in self._envoy.buttons() else None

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
        elif treaty is self.party.relation.offer:
            self.action_accept()
        else:
            self.action_propose(treaty)

    def _renounce(self, treaty: Treaty | None) -> None:
        if treaty:
            party, rules = self.party, self.view.rules.diplomacy
            lines = [
                f"The Tension with {party.name} rises by {rules.broken}, and with every other empire "
                f"that you have met by {rules.distrust}. At {MOST_TENSION} it is war."
            ]
            self._confirm(
                f"Break the {treaty_text(treaty).partition(' ')[2]}?",
                lines,
                "break",
                diplomacy.BreakTreaty(party.id, treaty),
            )

    def action_go(self, way: str) -> None:
        self.cursor.go(way)
        self.redraw()

    def action_read_on(self, step: int) -> None:
        self._holdings.turn_page(step)
        self.redraw()

    def action_accept(self) -> None:
        self.give(self._envoy.orders("accept")[0])

    def action_decline(self) -> None:
        self.give(self._envoy.orders("decline")[0])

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
                goods_text(self.view.rules, {CREDITS: gift.price(self.view)}),
                effect.format(gift.points),
                "",
                self.refusal(gift),
            )
            for gift in self._envoy.gifts()
        ]
        self.ask(Menu(f"A gift for {self.party.name}", choices))

    def action_toll(self) -> None:
        self.give(diplomacy.PayToll(self.party.id))

    def action_bargain(self) -> None:
        self.ask(HagglingDialog(self.session.campaign, self.party, self.give, self.session.drafts))

    def action_renounce(self) -> None:
        assert self.party.relation
        signed = [treaty for treaty in Treaty if treaty in self.party.relation.treaties]
        if len(signed) == 1:
            self._renounce(signed[0])
            return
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
            "Your colonies go to the victor or break away. Your fleets disband.",
            "This ends the campaign in defeat, and cannot be undone.",
        ]
        self._confirm("Capitulate?", lines, "capitulate", Capitulate())
