"""The types of the feed's items, of which a key chooses those that are also sent as webhooks."""

ALL_TYPES = {
    "game_started": "A game has started",
    "turn_started": "A person must act",
    "game_finished": "A game has finished",
    "player_joined": "A player has sat down",
    "player_left": "A player has left or been removed",
    "player_eliminated": "A player has lost their last life",
    "timed_out": "A player's time has run out",
    "rematch_created": "A player has asked for a rematch",
    "game_deleted": "A game has been deleted",
}
DEFAULT_TYPES = ("game_started", "turn_started", "game_finished")
