"""Slowing down wrong passwords. Nothing is ever locked, so the owner can always sign in."""

import asyncio
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_network

from cachetools import TTLCache
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request

from newsieve.exchange.access import Credentials
from newsieve_dashboard.server.hosts import ip_or_none

# Seconds before a try, by the number of wrong ones. The last stays within an app's patience.
DELAYS = (0, 0, 0, 1, 2, 5)
MOST_WAITING = 4
REMEMBERED_SECONDS = 60 * 60
ADDRESSES_KEPT = 10_000


@dataclass
class _Guesser:
    wrong: int = 0
    waiting: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Guesses:
    """Checks passwords one at a time. An address waits only for its own mistakes."""

    def __init__(self) -> None:
        self._guessers: TTLCache[str, _Guesser] = TTLCache(ADDRESSES_KEPT, REMEMBERED_SECONDS)
        self._hashing = asyncio.Lock()

    async def is_right(self, request: Request, credentials: Credentials, password: str) -> bool:
        network = _network(request.client.host if request.client else "")
        guesser = self._guessers[network] = self._guessers.get(network) or _Guesser()
        if guesser.waiting >= MOST_WAITING:
            advice = {"Retry-After": str(DELAYS[-1])}
            raise HTTPException(429, "Too many tries at once. Wait a few seconds.", advice)
        guesser.waiting += 1
        try:
            async with guesser.turn:
                # Before the check, or a guesser would take a late answer for a no, and hang up.
                await asyncio.sleep(DELAYS[min(guesser.wrong, len(DELAYS) - 1)])
                async with self._hashing:
                    right = await run_in_threadpool(credentials.has_password, password)
                guesser.wrong = 0 if right else guesser.wrong + 1
        finally:
            guesser.waiting -= 1
        return right


def _network(address: str) -> str:
    """Return what one guesser's addresses share. With IPv6, each has a whole /64."""
    ip = ip_or_none(address)
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return address
