"""The Diplomacy page: the list of contacts, four tabs about the one that is selected, and the Council."""

from functools import partial

from engine.attention.places import Place
from engine.diplomacy.web import web_of
from engine.state.relations import Relation, WarBegun
from engine.view.names import known_leader
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.diplomacy import bonds, faces, natives, standing
from tui.screens.diplomacy.actions import SPOKEN, PartyActions
from tui.screens.diplomacy.council import COUNCIL_ACTIONS, Councillor
from tui.screens.diplomacy.holdings import paint_holdings
from tui.screens.diplomacy.matters import Matter, Reply
from tui.screens.diplomacy.moods import mood
from tui.screens.diplomacy.parties import Party, badge, parties
from tui.screens.diplomacy.rows import Row, heading, paint_groups
from tui.screens.diplomacy.web import paint_grid, paint_web
from tui.session import Session
from tui.widgets.buttons import REFUSED, paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.list_filter import NO_MATCH, ListFilter
from tui.widgets.lists import ListCursor
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span

TABS = AUDIENCE, TREATIES, DOSSIER, WEB, COUNCIL = "Audience", "Treaties", "Dossier", "Web", "Council"
TALL, WIDE = 28, 84  # the rows for a whole portrait, and the columns for two boxes side by side
GRAND = 44  # the rows for all that makes a war's balance, beneath a portrait
LEAST_SIDE, MOST_SIDE = 26, 40
Groups = list[list[Row]]


class DiplomacyPage(ListFilter, Councillor):
    TITLE = "Diplomacy"
    INTRO = (
        "Deal with the leaders of other empires. Audience shows what one says, asks and remembers. Treaties "
        "shows the Tension, which is war at 100, and each treaty's chance. Dossier shows its character "
        "and colonies, and Web shows all wars and treaties. A bare proposal is rolled, but a deal that "
        "pays enough is certain. Natives won by gifts and trade may join you. Council shows each "
        "motion, and how every member leans."
    )
    BINDINGS = bindings("diplomacy")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cursor, self.tab = ListCursor(), AUDIENCE
        self._scrolls = Scroll(), Scroll()
        self._scrolled: object = None  # the tab and the party that they were scrolled for

    @property
    def tabs(self) -> tuple[str, ...]:
        return TABS if self.view.rules.council.allowed else TABS[:-1]

    @property
    def listed(self) -> list[Party]:
        """Returns the parties that the cursor can reach. The web has every empire, and no natives."""
        met = parties(self.view)
        if self.tab in (WEB, COUNCIL):
            return [party for party in met if party.relation] or met
        return [party for party in met if self._matches(party)]

    def _matches(self, party: Party) -> bool:
        if not self.filter_text:
            return True
        leader = known_leader(self.view, party.id) if party.relation else None
        more = [leader.name, leader.personality.name] if leader else ["natives"]
        state = mood(party.relation) if party.relation else badge(self.view, party)
        return self.passes_filter(party.name, party.race.name, state, *more)

    @property
    def party(self) -> Party:
        listed = self.listed
        return listed[min(self.cursor.index, len(listed) - 1)]

    @property
    def can_filter(self) -> bool:
        return self.tab not in (WEB, COUNCIL) and bool(parties(self.view))

    def refilter(self) -> None:
        self.redraw()

    def action_drop_filter(self) -> None:
        name = self.party.name if self.listed else ""
        self.filter_text = ""
        self.show_party(name)
        super().action_drop_filter()

    def enter(self) -> None:
        """Selects a party that waits for an answer, or else a new enemy."""
        enemies = {event.other for event in self.view.empire.news if isinstance(event, WarBegun)}
        met = parties(self.view)
        claims = [(party.is_waiting, bool(party.relation) and party.id in enemies) for party in met]
        if any(map(any, claims)):
            self.point_at(Place(self.TITLE, what=met[claims.index(max(claims))].name))

    def show_party(self, name: str) -> None:
        names = [party.name for party in self.listed]
        if name in names:
            self.cursor.index = names.index(name)

    def point_at(self, place: Place) -> None:
        if place.what or place.tab:
            self.tab = place.tab if place.tab in self.tabs else AUDIENCE
            self.filter_text, self.is_typing = "", False
            self.show_party(place.what)
            self.point_at_open_vote()

    def paint(self, canvas: Canvas) -> None:
        if not (met := parties(self.view)):
            faces.paint_silence(canvas)
            return
        listed, side = self.listed, max(LEAST_SIDE, min(MOST_SIDE, canvas.width // 4))
        if (subject := (self.tab, listed and self.party.name, self.council_cursor.index)) != self._scrolled:
            self._scrolls, self._scrolled = (Scroll(), Scroll()), subject
        strip, body = canvas.sub(side, 0).split_y(1)
        paint_switch(strip, key_for("diplomacy.next_tab"), self.tabs, TABS.index(self.tab), self._open)
        if self.tab == COUNCIL:
            self.paint_council(canvas.sub(0, 0, side), body, self._scrolls)
            return
        if self.tab == WEB:
            self.cursor.count, web = len(listed), web_of(self.view)
            paint_web(canvas.sub(0, 1), self.view, web, met, self.party, self._pick_seat, self._scrolls[0])
            return
        self._paint_side(canvas.sub(0, 0, side), met, listed)
        if not listed:
            body.box().text(0, 0, NO_MATCH, Ink.DIM)
        elif self.tab == DOSSIER:
            self._paint_dossier(body)
        elif self.tab == TREATIES and (relation := self.party.relation):
            self._paint_treaties(body, relation)
        else:
            self._paint_audience(body)

    def _paint_side(self, canvas: Canvas, met: list[Party], listed: list[Party]) -> None:
        # As tall for every party, so that a step through the contacts moves no box.
        rows = max(len(PartyActions(self.session.campaign, party).buttons()) for party in met)
        contacts, envoy = canvas.split_y(-rows - 2)
        seats = len(self.view.known_empires) + 1
        if seats > 2 and contacts.height >= len(met) + seats + 5:
            contacts, glance = contacts.split_y(-seats - 3)
            paint_grid(glance.box("At a glance"), web_of(self.view), met, None, self._pick_seat)
            glance.text(2, glance.height - 1, f" {WEB} explains these ", Ink.DIM)
        inside = contacts.box("Contacts", focused=True, pad=0)
        self.paint_filter(contacts.sub(13, 0, contacts.width - 15))
        for index, row in self.cursor.rows(inside, len(listed)):
            party = listed[index]
            name = party.name if party.relation else self.view.chart.systems[party.id].name
            relation, roomy = party.relation, row.width >= MOST_SIDE - 6
            words = [mood(relation), Span(" ")] if relation and roomy and not relation.war else []
            note = [Span("!" * party.is_waiting, Ink.WARN, True), *words, badge(self.view, party)]
            row.pair(0, 0, [party.emblem, " ", name], note, party.ink, Ink.TEXT)
        inside = envoy.box("Envoy")
        for y, (action, label) in enumerate(self.actions.buttons().items() if listed else ()):
            reason, key = self.actions.refusal(action), key_for(SPOKEN[action].name)
            x = inside.text(0, y, REFUSED if reason else key, Ink.ACCENT, bold=True)
            inside.text(x + 1, y, label, Ink.FAINT if reason else Ink.TEXT)
            press = partial(self.say, reason, Ink.WARN) if reason else getattr(self, f"action_{action}")
            inside.hotspot((0, y, inside.width, 1), press)

    def _paint_boxes(self, canvas: Canvas, titles: tuple[str, str], first: Groups, second: Groups) -> None:
        """Paints two boxes side by side or, in a narrow window, both in one."""
        if canvas.width < WIDE:
            paint_groups(canvas, titles[0], [*first, *second], self._scrolls[0])
            return
        halves = canvas.split_x(canvas.width * 11 // 20)
        for half, title, groups, scroll in zip(halves, titles, (first, second), self._scrolls, strict=True):
            paint_groups(half, title, groups, scroll)

    def _paint_audience(self, canvas: Canvas) -> None:
        view, party = self.view, self.party
        face, below = canvas.split_y(10 if canvas.height >= TALL else 8)
        faces.paint_face(face, view, party)
        if relation := party.relation:
            first = [
                *map(self._matter_rows, self.actions.matters),
                bonds.war_rows(view, relation, in_full=canvas.height >= GRAND, roomy=canvas.height >= TALL),
                bonds.bond_rows(view, relation),
                [standing.tension_row(relation), *standing.treaty_rows(view, relation, self.pick_treaty)],
            ]
            second = [standing.memory_rows(view, relation, party.id)]
        else:
            first = [natives.hostility_rows(view, party.id), natives.courting_rows(view, party.id)]
            second = [natives.joining_rows(view, party.id)]
        self._paint_boxes(
            below, ("Between you", "What they remember" if relation else "Will they join?"), first, second
        )

    def _matter_rows(self, matter: Matter) -> list[Row]:
        rows = [
            Row(heading(f"! {matter.title}", Ink.WARN), Span(matter.deadline, Ink.DIM)),
            Row([Span(matter.text, Ink.BRIGHT), Span(f" {matter.terms}", Ink.DIM)], indent=2),
            *(self._reply_row("diplomacy.accept", reply) for reply in matter.yes),
            self._reply_row("diplomacy.reject", matter.no),
        ]
        if matter.can_counter and not self.actions.refusal("bargain"):
            words = [heading(key_for("diplomacy.deal"), Ink.ACCENT), Span(" Counter at the table")]
            rows.append(Row(words, indent=2, click=self.action_bargain))
        return rows

    def _reply_row(self, action: str, reply: Reply) -> Row:
        words = [heading(key_for(action), Ink.ACCENT), Span(f" {reply.label}")]
        if reason := self.refusal(reply.order):
            words = [REFUSED, Span(f" {reply.label}. ", Ink.FAINT), Span(reason, Ink.DIM)]
        return Row(words, indent=2, click=partial(self.reply, reply))

    def _paint_treaties(self, canvas: Canvas, relation: Relation) -> None:
        view = self.view
        treaties = standing.treaty_groups(view, relation, self.pick_treaty)
        causes = [bonds.war_rows(view, relation, in_full=True), standing.tension_rows(relation)]
        self._paint_boxes(canvas, (f"Treaties with {self.party.name}", "Tension"), treaties, causes)

    def _paint_dossier(self, canvas: Canvas) -> None:
        view, party = self.view, self.party
        groups = [faces.character_rows(view, party)]
        if party.relation:
            groups.append(standing.memory_rows(view, party.relation, view.empire.seat))
        above, below = canvas.split_y(min(12, canvas.height * 11 // 20))
        paint_groups(above, faces.party_title(party), groups, self._scrolls[0])
        paint_holdings(below, self._scrolls[1], view, party)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (allowed := self.check_filter(action)) is not None:
            return allowed
        if action == "read_on":
            return any(scroll.hidden for scroll in self._scrolls)
        if action in COUNCIL_ACTIONS:
            return self.tab == COUNCIL and not self.council_refusal(action)
        if action in SPOKEN:
            return self.tab != COUNCIL and bool(self.listed) and not self.actions.refusal(action)
        return bool(parties(self.view))

    def why_not(self, action: str) -> str | None:
        if self.tab == COUNCIL:
            return self.council_refusal(action) if action in COUNCIL_ACTIONS else None
        return (
            self.actions.refusal(action) if action in SPOKEN and self.listed and not self.is_typing else None
        )

    def _open(self, index: int) -> None:
        name = self.party.name if self.listed else ""
        self.tab, self.is_typing = self.tabs[index % len(self.tabs)], False
        self.show_party(name)

    def _pick_seat(self, seat: int) -> None:
        self.filter_text = ""
        self.cursor.index = [party.id for party in self.listed].index(seat)

    def action_step_tab(self, step: int) -> None:
        self._open(TABS.index(self.tab) + step)
        self.redraw()

    def action_go(self, way: str) -> None:
        (self.council_cursor if self.tab == COUNCIL else self.cursor).go(way)
        self.redraw()

    def action_read_on(self, step: int) -> None:
        for scroll in self._scrolls:
            scroll.turn_page(step)
        self.redraw()
