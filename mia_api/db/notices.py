"""Notices as they travel between processes: `topic=version topic=version …`."""

from collections.abc import Iterable
from hashlib import blake2s

from mia_api.db.writes import Notices

CHANNEL = "mia_notices"  # on Postgres
TOPICS_PER_MESSAGE = 250  # a Postgres notification holds 8,000 bytes


def topic(*names: str) -> str:
    """A hash, so that the notices which SQLite keeps for a while name nothing that was erased."""
    return blake2s("\0".join(names).encode(), digest_size=8).hexdigest()


def encode(notices: Notices) -> list[str]:
    words = [f"{topic}={version}" for topic, version in notices.items()]
    firsts = range(0, len(words), TOPICS_PER_MESSAGE)
    return [" ".join(words[first : first + TOPICS_PER_MESSAGE]) for first in firsts]


def decode(messages: Iterable[str]) -> Notices:
    """Messages come in the order of their commits, so a topic's last version is its newest."""
    pairs = (word.split("=") for message in messages for word in message.split())
    return {topic: int(version) for topic, version in pairs}
