"""A campaign on screen: what keeps it, and which place the player is looking at."""

from collections.abc import Callable

from engine.base.errors import Refused
from engine.state.colony import Colony
from saves.open_campaign import OpenCampaign
from tui.drafts import Drafts
from tui.unread_news import UnreadNews


class Session:
    def __init__(self, open_campaign: OpenCampaign, loaded: bool = False) -> None:
        self.open_campaign, self.campaign = open_campaign, open_campaign.campaign
        self._system = self._colony = self.campaign.view.empire.home
        self._planet = 0
        # A campaign in which no turn has ended has nothing to come back to.
        self.is_return = loaded and bool(self.campaign.view.empire.history)
        self.fleet: int | None = None  # the one picked last
        self.drafts = Drafts()
        self.unread = UnreadNews(self.campaign.view)
        self.ending = False  # a turn is being worked out in another thread
        self.on_select: Callable[[], object] = lambda: None
        self.on_order: Callable[[], None] = lambda: None

    @property
    def system(self) -> int:
        """Returns the selected system, which need not be settled."""
        return self._system

    @property
    def colony(self) -> Colony | None:
        """Returns the colony selected last, or None if the empire has none."""
        empire = self.campaign.view.empire
        return empire.colony(self._system) or empire.colony(self._colony) or next(iter(empire.colonies), None)

    @property
    def planet(self) -> int:
        """Returns the selected planet, among those that the selected colony has opened."""
        colony = self.colony
        return self._planet if colony is None or colony.site(self._planet) else colony.sites[0].planet

    def select(self, system: int, planet: int | None = None) -> None:
        self._system = system
        if self.campaign.view.empire.colony(system):
            self._colony = system
        if planet is not None:
            self._planet = planet
        self.on_select()

    def step_colony(self, step: int) -> None:
        if colony := self.colony:
            colonies = self.campaign.view.empire.colonies
            self.select(colonies[(colonies.index(colony) + step) % len(colonies)].system)

    def check_open(self) -> None:
        """Raises Refused while the turn is ending, since an order given then would be lost."""
        if self.ending:
            raise Refused("The turn is ending.")
