"""How a vote would go if it were taken now."""

from engine.base.figures import Figure, Unit, count
from engine.base.records import Record, replace
from engine.rules.council import Interest
from engine.state.council import Ballot, Motion, Vote
from engine.state.game import GameState
from engine.state.leaders import character_of
from engine.state.wars_and_treaties import at_war
from engine.voting.interests import REASONS, bound, votes_of
from engine.voting.leanings import leaning


class Voter(Record, frozen=True):
    """One member's part in a tally. A person has no `leaning`, and nor has a motion's sponsor."""

    seat: int
    votes: int
    vote: Vote
    leaning: Figure | None = None
    ballot: Ballot | None = None  # if it has cast its vote, or sold it
    backs: int | None = None  # another candidate, who has its vote
    is_pledged: bool = False  # it stands for ruler or has sold its vote, so it cannot be had

    @property
    def points(self) -> int:
        return self.leaning.value if self.leaning else 0


class Tally(Record, frozen=True):
    motion: Motion
    voters: tuple[Voter, ...]
    needed: Figure

    @property
    def ayes(self) -> int:
        return self.votes(Vote.FOR)

    @property
    def noes(self) -> int:
        return self.votes(Vote.AGAINST)

    @property
    def total(self) -> int:
        return sum(voter.votes for voter in self.voters)

    @property
    def passes(self) -> bool:
        return self.ayes >= self.needed.value

    def votes(self, side: Vote) -> int:
        return sum(voter.votes for voter in self.voters if voter.vote.side is side)

    def voter(self, seat: int) -> Voter | None:
        return next((voter for voter in self.voters if voter.seat == seat), None)


def tally(game: GameState, motion: Motion) -> Tally:
    """Counts a motion. It need not be on the agenda, so an empire can sound out the members first."""
    votes = votes_of(game)
    if motion.resolution is None:
        cast = _election_votes(game, votes)
        voters = tuple(replace(_on_ruler(game, votes, seat, motion), votes=cast[seat]) for seat in votes)
        return Tally(motion, voters, votes_to_rule(game, cast, motion.sponsor))
    voters = tuple(_on_resolution(game, votes, seat, motion) for seat in votes)
    noes = sum(voter.votes for voter in voters if voter.vote.side is Vote.AGAINST)
    against = (count("Votes against", noes),)
    return Tally(motion, voters, Figure("Votes needed", noes + 1, Unit.COUNT, against, "one more than this"))


def tallies(game: GameState) -> tuple[Tally, ...]:
    """Counts each motion of the agenda whose empires are still in the game."""
    members = votes_of(game).keys() if game.council.agenda else ()
    return tuple(tally(game, m) for m in game.council.agenda if all(seat in members for seat in m.seats))


def _election_votes(game: GameState, votes: dict[int, int]) -> dict[int, int]:
    """Caps each member's votes, or the largest would nearly always have a veto by the time of an election."""
    most = -(-sum(votes.values()) * game.rules.council.election.most_votes // 100)
    return {seat: min(held, most) for seat, held in votes.items()}


def votes_to_rule(game: GameState, votes: dict[int, int], seat: int) -> Figure:
    """A ruler needs the others' consent too, so that size alone elects nobody."""
    rules, everyone, own = game.rules.council.election, sum(votes.values()), votes[seat]
    parts = (
        count(
            f"{rules.share}/{rules.share_of} of {everyone} votes",
            -(-everyone * rules.share // rules.share_of),
        ),
        count(f"Its own, and {rules.others}% of the others", own - (own - everyone) * rules.others // 100),
    )
    return Figure("Votes needed", max(1, *(p.value for p in parts)), Unit.COUNT, parts, "the higher of these")


def _standing_ballot(game: GameState, motion: Motion, seat: int) -> Ballot | None:
    """A vote that was sold is released while the seller is at war with the buyer, or the buyer is out."""
    ballot = motion.ballot_of(seat)
    if ballot is None or ballot.buyer is None:
        return ballot
    is_void = at_war(game.relations, seat, ballot.buyer) or game.empires[ballot.buyer].out_on is not None
    return None if is_void else ballot


def _is_recanted(game: GameState, ballot: Ballot, lean: Figure | None) -> bool:
    """Returns whether a rival has turned so far against a candidate that it takes back the vote it sold."""
    is_sold = ballot.buyer is not None and ballot.vote is Vote.FOR
    return is_sold and lean is not None and lean.value <= -game.rules.council.prices.recants


def shields_a_winner(lean: Figure | None) -> bool:
    """Returns whether a rival sees that the motion would keep it from stopping a likely winner."""
    return lean is not None and any(reason.label == REASONS[Interest.SHIELDS] for reason in lean.parts)


def _on_resolution(game: GameState, votes: dict[int, int], seat: int, motion: Motion) -> Voter:
    if seat == motion.sponsor:
        return Voter(seat, votes[seat], Vote.FOR, is_pledged=True)
    lean = None if seat == game.person else leaning(game, votes, seat, motion)
    ballot = _standing_ballot(game, motion, seat)
    # It takes back a vote that it sold before it knew what the peace would cost it.
    if ballot and not (ballot.vote is Vote.FOR and shields_a_winner(lean)):
        return Voter(seat, votes[seat], ballot.vote, lean, ballot, is_pledged=ballot.buyer is not None)
    points, rules = lean.value if lean else 0, game.rules.council
    if points > -rules.sway:
        return Voter(seat, votes[seat], Vote.FOR if points >= rules.sway else Vote.ABSTAIN, lean)
    patience = rules.rivals.defies * character_of(game, seat).faithful // 100
    defies = -points >= min(patience, rules.rivals.most_patience) and can_defy(game, votes, seat, motion)
    return Voter(seat, votes[seat], Vote.DEFY if defies else Vote.AGAINST, lean)


def can_defy(game: GameState, votes: dict[int, int], seat: int, motion: Motion) -> bool:
    """Returns whether the motion would give the member anything to disobey."""
    if motion.resolution is None:
        return False
    return seat in bound(votes, game.rules.resolutions[motion.resolution], motion.target)


def _on_ruler(game: GameState, votes: dict[int, int], seat: int, motion: Motion) -> Voter:
    """A member votes for one candidate at most, and against the rest."""
    if seat == motion.sponsor:
        return Voter(seat, votes[seat], Vote.FOR, is_pledged=True)
    rivals = [m for m in game.council.agenda if m.candidate in votes and m.sponsor != motion.sponsor]
    if any(rival.sponsor == seat for rival in rivals):
        return Voter(seat, votes[seat], Vote.AGAINST, backs=seat, is_pledged=True)
    field = {each.sponsor: each for each in (motion, *rivals)}
    leans = {} if seat == game.person else {who: leaning(game, votes, seat, m) for who, m in field.items()}
    ballots = {
        who: ballot
        for who, each in field.items()
        if (ballot := _standing_ballot(game, each, seat)) and not _is_recanted(game, ballot, leans.get(who))
    }
    choice = next((who for who, ballot in ballots.items() if ballot.vote is Vote.FOR), None)
    is_sold = any(ballots[who].buyer is not None for who in (choice, motion.sponsor) if who in ballots)
    if choice is None:
        sway = game.rules.council.sway
        liked = [who for who, lean in leans.items() if lean.value >= sway and who not in ballots]
        choice = max(liked, key=lambda who: (leans[who].value, votes[who], -who), default=None)
    lean, ballot = leans.get(motion.sponsor), ballots.get(motion.sponsor)
    if choice == motion.sponsor:
        return Voter(seat, votes[seat], Vote.FOR, lean, ballot, is_pledged=is_sold)
    vote = Vote.AGAINST if lean or choice is not None else ballot.vote if ballot else Vote.ABSTAIN
    return Voter(seat, votes[seat], vote, lean, ballot, choice, is_sold)
