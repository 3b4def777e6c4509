"""What each feature does when a game changes, to erase, merge or export a user, and as a job.

Features stand above `games`, which cannot import them. So they register here, and it looks them up
in `service.handlers`. Each list runs in its order.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from mia_api.auth.callers import UserId
from mia_api.core.call import Call
from mia_api.core.jobs import Steps
from mia_api.core.paging import PageCursor
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.database import Database
from mia_api.games import views
from mia_api.games.actions import deletion, rematch
from mia_api.games.room import DeletionReason, Room
from mia_api.games.store import tombstones
from mia_api.notifications import items
from mia_api.notifications.store import feed_rows, webhooks
from mia_api.users import devices, erasure, merging, profiles, record


class UserData(NamedTuple):
    """What a feature keeps of a user. A test fails for a table that none of these names."""

    tables: Sequence[str]
    # A few rows go in the unit of work that begins the erasure. Any number can go in its job.
    erase: Callable[[UnitOfWork, UserId], None] | None = None
    erase_in_steps: Callable[[Service, UserId], Steps] | None = None
    # The same for a merge. They are given the guest, and then the user who takes the guest's place.
    merge: Callable[[UnitOfWork, UserId, UserId], None] | None = None
    merge_in_steps: Callable[[Service, UserId, UserId], Steps] | None = None
    # It returns its fields of the export's page, given that page's cursor and limit.
    export: Callable[[Call, UserId, PageCursor | None, int], Json] | None = None


class Handlers(NamedTuple):
    # These add to the unit of work that saves a game. Its new events are `room.game.news`.
    on_events: Sequence[Callable[[UnitOfWork, Room], None]]
    # These add to the unit of work that deletes one.
    on_deletion: Sequence[Callable[[UnitOfWork, Room, DeletionReason], None]]
    # These come first if it is so small that all its rows can go in that one commit.
    on_small_deletion: Sequence[Callable[[UnitOfWork, Room], None]]
    # These erase up to so many rows of a large game that was deleted, and say how many.
    on_purge: Sequence[Callable[[Database, str, int], int]]
    user_data: Sequence[UserData]
    jobs: Mapping[str, Callable[[Service, Job], Steps]]  # by kind, which is stored
    # This completes a stored reply that an older release may have written.
    add_newer_fields: Callable[[Json], None]


HANDLERS = Handlers(
    on_events=[items.announce, items.anonymise_erased, rematch.follow_departures],
    on_deletion=[items.announce_deletion],
    on_small_deletion=[items.erase_with_game],
    on_purge=[feed_rows.purge_game, webhooks.purge_game, tombstones.purge_game],
    user_data=[
        UserData(["jobs"], erase_in_steps=merging.finish_first),
        UserData(
            ["user_tokens"], erase=devices.revoke_user_tokens, merge=devices.revoke_guests_tokens
        ),
        UserData(
            ["profiles", "avoids"],
            erase=profiles.erase,
            erase_in_steps=profiles.erase_from_lists,
            merge=profiles.merge,
            merge_in_steps=profiles.replace_in_lists,
            export=record.show_profile,
        ),
        UserData(
            ["games", "events", "seats", "user_totals", "replies", "webhooks"],
            erase_in_steps=erasure.erase_from_games,
            merge_in_steps=merging.hand_over_games,
            export=record.export_games,
        ),
        UserData(
            ["bans"], erase_in_steps=erasure.erase_bans, merge_in_steps=merging.hand_over_bans
        ),
        UserData(["feed"], erase_in_steps=items.erase_feed, merge_in_steps=items.erase_guests_feed),
        UserData(["jobs"], erase_in_steps=erasure.finish_other_jobs),
    ],
    jobs={
        erasure.KIND: erasure.finish,
        merging.KIND: merging.finish,
        profiles.KIND: profiles.rename_everywhere,
        "revoke_player_tokens": devices.revoke_player_tokens,
        "purge_game": deletion.purge,
    },
    add_newer_fields=views.add_newer_fields,
)
