"""A game at one moment. Everything in it is public but the cup."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from mia_api.errors import Refusal
from mia_api.rules.events import TURN_BEGINS, Aside, BotLevel, Claim, Event, FinishReason, Result
from mia_api.rules.settings import Settings
from mia_api.rules.values import Roll

Status = Literal["lobby", "playing", "finished"]
PlayerStatus = Literal["active", "eliminated", "left"]
OutReason = Literal["no_lives", "left", "removed", "timed_out", "no_show"]

_IN_WORDS = {"lobby": "in the lobby", "playing": "being played", "finished": "finished"}


class Player(Struct, frozen=True, omit_defaults=True):
    seat: int
    name: str
    bot: BotLevel | None = None
    status: PlayerStatus = "active"
    penalties: int = 0
    timeouts: int = 0  # since their last move of their own
    gone: bool = False  # left or was removed, if only after being eliminated or after the end
    out_reason: OutReason | None = None
    place: int | None = None
    first_lives: int | None = None  # in a test game, fewer than the settings give
    invited: bool = False  # and has not answered
    yet_to_move: bool = False  # a person, from the start until their first move of their own
    waited: bool = False  # for a quick-play table to fill, so they may have gone by its start

    @property
    def has_failed_to_play(self) -> bool:
        """One who has not moved, but has not timed out either, may only have lacked a turn."""
        return self.out_reason == "no_show" or (self.yet_to_move and self.timeouts > 0)

    def starting_lives(self, settings: Settings) -> int | None:
        if settings.scoring == "points":
            return None
        return min(self.first_lives or settings.lives, settings.lives)

    def lives(self, settings: Settings) -> int | None:
        if (at_the_start := self.starting_lives(settings)) is None:
            return None
        return max(at_the_start - self.penalties, 0) if self.status == "active" else 0


class Round(Struct, frozen=True, omit_defaults=True):
    number: int
    first_seq: int
    turn_seat: int
    rolled: bool = False  # by the player whose turn it is, who now owes a claim
    rerolled: bool = False
    claim: Claim | None = None
    previous_claim: Claim | None = None
    times_claimed: int = 0  # how often players who rolled have claimed the standing value
    named_by: tuple[int, ...] = ()  # who has named the standing value for these dice
    claim_has_dice: bool = True  # False from a reverse until the next claim.

    @property
    def claim_to_answer(self) -> Claim | None:
        """The standing claim, unless a reverse has left it only to be beaten."""
        return self.claim if self.claim_has_dice else None


class Cup(Struct, frozen=True):
    roll: Roll
    seen_by: int | None  # nobody, after a blind reroll


class Game(Struct, frozen=True, omit_defaults=True):
    settings: Settings
    status: Status = "lobby"
    players: tuple[Player, ...] = ()  # in seat order
    next_seat: int = 1
    is_quick: bool = False  # made by quick play, or the rematch of such a game
    direction: int = 1  # 1 is up the seats, and -1 is down.
    round: Round | None = None
    cup: Cup | None = None
    last_result: Result | None = None
    rounds_settled: int = 0
    winner_seats: tuple[int, ...] = ()
    finish_reason: FinishReason | None = None
    version: int = 0  # the seq of the newest event
    asides: int = 0  # how many of the newest events are asides
    news: tuple[Event, ...] = ()  # the events since the game was loaded

    @property
    def loaded_version(self) -> int:
        return self.version - len(self.news)

    @property
    def has_only_asides_as_news(self) -> bool:
        return self.asides >= len(self.news)

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.players if player.status == "active"]

    @property
    def bot_seats(self) -> set[int]:
        return {player.seat for player in self.players if player.bot}

    @property
    def invited_seats(self) -> list[int]:
        return [player.seat for player in self.players if player.invited]

    @property
    def current_round(self) -> Round:
        assert self.round is not None, "only a game in play has a round"
        return self.round

    @property
    def turn_is_new(self) -> bool:
        """Whether the news handed somebody the cup."""
        return self.round is not None and any(isinstance(event, TURN_BEGINS) for event in self.news)

    def stands_as_at(self, version: int) -> bool:
        """Whether nothing but asides has come since that version."""
        return self.version - self.asides <= version <= self.version

    def player(self, seat: int) -> Player:
        for player in self.players:
            if player.seat == seat:
                return player
        raise Refusal("player_not_found", f"Nobody sits in seat {seat}.", seat=seat)

    def seat_after(self, seat: int) -> int:
        """The next player who is still in, in the direction of play and wrapping around."""
        seats = [player.seat for player in self.still_in][:: self.direction]
        return next((other for other in seats if (other - seat) * self.direction > 0), seats[0])

    def roll_seen_by(self, seat: int) -> Roll | None:
        """The dice in the cup, if this player has looked at them."""
        return self.cup.roll if self.cup and self.cup.seen_by == seat else None

    def require(self, status: Status) -> None:
        if self.status != status:
            now, needed = _IN_WORDS[self.status], _IN_WORDS[status]
            detail = f"The game is {now}; this works only when it is {needed}."
            raise Refusal("wrong_status", detail, status=self.status, needed_status=status)

    def with_player(self, changed: Player) -> Self:
        players = tuple(changed if each.seat == changed.seat else each for each in self.players)
        return replace(self, players=players)

    def with_players_out(self, players: Sequence[Player], why: OutReason) -> Self:
        """Those who go out together share the place behind all who are still in."""
        status: PlayerStatus = "eliminated" if why == "no_lives" else "left"
        game, place = self, len(self.still_in) - len(players) + 1
        for player in players:
            game = game.with_player(replace(player, status=status, out_reason=why, place=place))
        return game

    def announce(self, event: Event) -> Self:
        asides = self.asides + 1 if isinstance(event, Aside) else 0
        return replace(self, version=self.version + 1, asides=asides, news=(*self.news, event))
