# Generated from the contract by `make openapi`. Do not edit.
# mypy: disable-error-code="no-any-return"

from abc import ABC, abstractmethod
from typing import Any, Unpack

from mia_client import types
from mia_client._async.follower import Follower
from mia_client._async.listing import AsyncListing
from mia_client._async.transport import Transport
from mia_client.requests import segment


class ServiceOperations:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def create_game(self, **params: Unpack[types.CreateGameParams]) -> types.CreatedGame:
        """Create a game."""
        return await self._transport.request("POST", "/v1/games", params)

    def list_games(
        self, **params: Unpack[types.ListGamesParams]
    ) -> AsyncListing[types.Game, types.GamePage]:
        """List games."""
        return AsyncListing(self._transport, "/v1/games", params, "games")

    async def preview_invitation(
        self, code: str, **params: Unpack[types.PreviewInvitationParams]
    ) -> types.Invitation:
        """Look at a lobby before joining it."""
        return await self._transport.request("GET", f"/v1/join/{segment(code)}", params)

    async def join_game(self, code: str, **params: Unpack[types.JoinGameParams]) -> types.TakenSeat:
        """Join a game by its code."""
        return await self._transport.request(
            "POST", "/v1/join", {"code": code, **params}, seats_a_user=True
        )

    async def quick_play(self, **params: Unpack[types.QuickPlayParams]) -> types.TakenSeat:
        """Find a game (quick play)."""
        return await self._transport.request("POST", "/v1/quick-play", params, seats_a_user=True)

    async def create_user_token(
        self, **params: Unpack[types.CreateUserTokenParams]
    ) -> types.UserToken:
        """Sign a device in."""
        return await self._transport.request(
            "POST", "/v1/user/tokens", params, in_query=("external_id",)
        )

    async def list_user_tokens(
        self, **params: Unpack[types.ListUserTokensParams]
    ) -> types.DeviceList:
        """List a user's devices."""
        return await self._transport.request("GET", "/v1/user/tokens", params)

    async def revoke_all_tokens(self, **params: Unpack[types.RevokeAllTokensParams]) -> int:
        """Sign a user out everywhere."""
        return await self._transport.request("DELETE", "/v1/user/tokens", params)

    async def revoke_user_token(
        self, token_id: str, **params: Unpack[types.RevokeUserTokenParams]
    ) -> None:
        """Sign a device out."""
        return await self._transport.request(
            "DELETE", f"/v1/user/tokens/{segment(token_id)}", params
        )

    async def get_user(self, **params: Unpack[types.GetUserParams]) -> types.User:
        """Read a user's record."""
        return await self._transport.request("GET", "/v1/user", params)

    async def set_profile(self, **params: Unpack[types.SetProfileParams]) -> types.User:
        """Change a user's profile."""
        return await self._transport.request("PUT", "/v1/user", params, in_query=("external_id",))

    async def erase_user(self, **params: Unpack[types.EraseUserParams]) -> int:
        """Erase a user."""
        return await self._transport.request("DELETE", "/v1/user", params)

    async def merge_users(self, from_: str, **params: Unpack[types.MergeUsersParams]) -> int:
        """Merge a guest into a user."""
        return await self._transport.request(
            "POST", "/v1/user/merge", {"from": from_, **params}, in_query=("external_id",)
        )

    def export_user(
        self, **params: Unpack[types.ExportUserParams]
    ) -> AsyncListing[types.ExportedGame, types.ExportPage]:
        """Export a user's games."""
        return AsyncListing(self._transport, "/v1/user/export", params, "games")

    def get_ladder(
        self, name: str, **params: Unpack[types.GetLadderParams]
    ) -> AsyncListing[types.LadderEntry, types.LadderPage]:
        """Read a ladder."""
        return AsyncListing(self._transport, f"/v1/ladders/{segment(name)}", params, "entries")

    async def delete_ladder(self, name: str, **params: Unpack[types.DeleteLadderParams]) -> None:
        """Delete a ladder, or one user's entry."""
        return await self._transport.request("DELETE", f"/v1/ladders/{segment(name)}", params)

    async def read_feed(self, **params: Unpack[types.ReadFeedParams]) -> types.FeedPage:
        """Read the feed."""
        return await self._transport.request("GET", "/v1/feed", params)

    def list_webhooks(
        self, **params: Unpack[types.ListWebhooksParams]
    ) -> AsyncListing[types.Delivery, types.DeliveryPage]:
        """List webhook deliveries."""
        return AsyncListing(self._transport, "/v1/webhooks", params, "webhooks")

    async def resend_webhook(
        self, webhook_id: str, **params: Unpack[types.ResendWebhookParams]
    ) -> types.Delivery:
        """Send a webhook again."""
        return await self._transport.request(
            "POST", f"/v1/webhooks/{segment(webhook_id)}/resend", params
        )

    async def get_ranking(self, **params: Unpack[types.GetRankingParams]) -> types.Ranking:
        """List the values with their odds."""
        return await self._transport.request("GET", "/v1/ranking", params)

    async def list_presets(self) -> types.PresetList:
        """List the presets."""
        return await self._transport.request("GET", "/v1/presets", {})

    async def analyse_position(
        self, **params: Unpack[types.AnalysePositionParams]
    ) -> types.Analysis:
        """Analyse a position."""
        return await self._transport.request("POST", "/v1/analysis", params)

    async def list_problem_types(self) -> types.ProblemTypeList:
        """List the error codes."""
        return await self._transport.request("GET", "/problems", {})

    async def get_problem_type(self, code: str) -> types.ProblemType:
        """Explain an error code."""
        return await self._transport.request("GET", f"/problems/{segment(code)}", {})

    async def check_health(self) -> types.Health:
        """Check that the process is up."""
        return await self._transport.request("GET", "/healthz", {})

    async def check_readiness(self) -> types.Health:
        """Check that games can be served."""
        return await self._transport.request("GET", "/readyz", {})

    async def get_clock(self) -> types.ServerTime:
        """Read a test server's clock."""
        return await self._transport.request("GET", "/v1/test/clock", {})

    async def advance_clock(
        self, advance_seconds: int, **params: Unpack[types.AdvanceClockParams]
    ) -> types.ServerTime:
        """Move a test server's clock forward."""
        return await self._transport.request(
            "POST", "/v1/test/clock", {"advance_seconds": advance_seconds, **params}
        )

    async def set_dice(self, rolls: list[types.Value]) -> None:
        """Set a test server's next rolls."""
        return await self._transport.request("PUT", "/v1/test/dice", {"rolls": rolls})


class GameOperations(ABC):
    def __init__(self, follower: Follower) -> None:
        self._follower = follower

    @abstractmethod
    async def move(self, action: str, **params: Any) -> types.Game: ...

    async def delete(self) -> None:
        """Delete a game."""
        return await self._follower.request("DELETE", "", {}, gone="game_not_found")

    async def get(self, **params: Unpack[types.GetGameParams]) -> types.Game:
        """Read a game."""
        return await self._follower.request("GET", "", params)

    async def get_settings(self) -> types.Settings:
        """Read the settings."""
        return await self._follower.request("GET", "/settings", {})

    async def change_settings(self, **params: Unpack[types.ChangeSettingsParams]) -> types.Settings:
        """Change the settings."""
        return await self._follower.request("PATCH", "/settings", params)

    async def start(self, **params: Unpack[types.StartGameParams]) -> types.Game:
        """Start the game."""
        return await self._follower.request("POST", "/start", params)

    async def roll(self, **params: Unpack[types.RollParams]) -> types.Game:
        """Roll the dice."""
        return await self.move("roll", **params)

    async def reroll(self, **params: Unpack[types.RerollParams]) -> types.Game:
        """Roll again without looking."""
        return await self.move("reroll", **params)

    async def claim(self, value: types.Value, **params: Unpack[types.ClaimParams]) -> types.Game:
        """Claim a value."""
        return await self.move("claim", value=value, **params)

    async def pass_cup(
        self, value: types.Value, **params: Unpack[types.PassCupParams]
    ) -> types.Game:
        """Pass the cup without looking."""
        return await self.move("pass", value=value, **params)

    async def challenge(self, **params: Unpack[types.ChallengeParams]) -> types.Game:
        """Challenge a claim."""
        return await self.move("challenge", **params)

    async def concede(self, **params: Unpack[types.ConcedeParams]) -> types.Game:
        """Concede to a claim of Mia."""
        return await self.move("concede", **params)

    async def show(self, **params: Unpack[types.ShowParams]) -> types.Game:
        """Show your dice."""
        return await self.move("show", **params)

    async def extend_turn(
        self, seconds: int, **params: Unpack[types.ExtendTurnParams]
    ) -> types.Game:
        """Give the current turn more time."""
        return await self._follower.request("POST", "/extend", {"seconds": seconds, **params})

    async def force_timeout(self, **params: Unpack[types.ForceTimeoutParams]) -> types.Game:
        """Make the turn's time run out."""
        return await self._follower.request("POST", "/timeout", params)

    def list_events(
        self, **params: Unpack[types.ListEventsParams]
    ) -> AsyncListing[types.Event, types.EventPage]:
        """Read the log."""
        return AsyncListing(self._follower, "/events", params, "events")

    async def get_stats(self) -> types.GameStats:
        """Read how each player has played."""
        return await self._follower.request("GET", "/stats", {})

    def list_rolls(
        self, **params: Unpack[types.ListRollsParams]
    ) -> AsyncListing[types.OpenRoll, types.RollPage]:
        """List all rolls of a game with open dice."""
        return AsyncListing(self._follower, "/rolls", params, "rolls")

    def list_own_rolls(
        self, seat: int, **params: Unpack[types.ListOwnRollsParams]
    ) -> AsyncListing[types.OwnRoll, types.OwnRollPage]:
        """List your own rolls."""
        return AsyncListing(self._follower, f"/players/{segment(seat)}/rolls", params, "rolls")

    async def get_review(self, seat: int) -> types.Review:
        """Review your game."""
        return await self._follower.request("GET", f"/players/{segment(seat)}/review", {})

    async def add_player(self, **params: Unpack[types.AddPlayerParams]) -> types.AddedPlayer:
        """Add a player or a bot."""
        return await self._follower.request("POST", "/players", params)

    async def accept_invitation(self, **params: Unpack[types.AcceptInvitationParams]) -> types.Game:
        """Accept an invitation."""
        return await self._follower.request("POST", "/accept", params)

    async def react(
        self, reaction: types.Reaction, **params: Unpack[types.ReactParams]
    ) -> types.Game:
        """Send a reaction."""
        return await self._follower.request("POST", "/reactions", {"reaction": reaction, **params})

    async def remove_player(self, seat: int, **params: Unpack[types.RemovePlayerParams]) -> None:
        """Leave, or remove a player."""
        return await self._follower.request("DELETE", f"/players/{segment(seat)}", params)

    async def rotate_token(
        self, seat: int, **params: Unpack[types.RotateTokenParams]
    ) -> types.PlayerToken:
        """Replace a player's token."""
        return await self._follower.request("POST", f"/players/{segment(seat)}/token", params)

    async def rematch(self, **params: Unpack[types.RematchParams]) -> types.TakenSeat:
        """Play again."""
        return await self._follower.request("POST", "/rematch", params)
