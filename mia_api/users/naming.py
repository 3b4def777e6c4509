"""Which user a request to /v1/user is about."""

from typing import NamedTuple

from mia_api.core.call import Call
from mia_api.errors import wrong_parameter
from mia_api.keys import authentication as keys
from mia_api.keys.external_ids import refuse_near_miss


class UserId(NamedTuple):
    owner: str
    external_id: str


def identify(call: Call, external_id: str | None) -> UserId:
    owner = keys.require(call)
    if (external_id := keys.named_user(call, external_id)) is None:
        raise wrong_parameter("external_id", "Required with an API key.", rule="required")
    if call.user is None:
        refuse_near_miss(call.service.database, owner.name, external_id)
    return UserId(owner.name, external_id)
