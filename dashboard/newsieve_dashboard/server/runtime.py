"""Settings of the whole process that suit a server which runs for weeks, on many threads."""

import ctypes
import platform
import sys

_M_ARENA_MAX = -8  # From glibc's malloc.h.


def favour_clicks() -> None:
    """Keep a click quick while the background is busy."""
    # A fit gives up the GIL hundreds of times, and by default waits 5 ms each time to get it back.
    sys.setswitchinterval(0.0002)


def share_one_heap() -> None:
    """Keep memory flat. glibc gives threads heaps of their own, and each grows to a fit's peak."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
