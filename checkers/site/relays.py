"""The relays that a build may use for live play. docs/friends.md says how these were chosen."""

import re

PUBLIC_RELAYS = (
    "wss://nos.lol",
    "wss://nostr.mom",
    "wss://relay.primal.net",
    "wss://relay.damus.io",
    "wss://offchain.pub",
)

_ADDRESS = re.compile(r"(wss?://[a-z0-9.-]+(:[0-9]{1,5})?)(/[\w./-]*)?", re.ASCII | re.IGNORECASE)


def origin_of(relay: str) -> str:
    """For the page's policy. Raises `ValueError`."""
    if not (address := _ADDRESS.fullmatch(relay)):
        raise ValueError(f"{relay!r} is not a relay's address, such as wss://relay.example.org")
    return address[1]
