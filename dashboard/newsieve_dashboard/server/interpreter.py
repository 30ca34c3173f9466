"""Python's own settings for a server that runs for weeks, and should stay small and quick."""

import ctypes
import gc
import platform
import sys
import time

from newsieve.base.jobs import spawn

TRIM_SECONDS = 10
_M_ARENA_MAX = -8  # From glibc's malloc.h.


def tune() -> None:
    # A fit gives up the GIL hundreds of times, and by default waits 5 ms each time to get it back.
    sys.setswitchinterval(0.0002)
    # By default, making a long list sets off collections that take longer than the list does.
    gc.set_threshold(50_000)
    if platform.libc_ver()[0] == "glibc":
        _keep_memory_flat(ctypes.CDLL(None))


def _keep_memory_flat(libc: ctypes.CDLL) -> None:
    """Give all threads one heap, and hand its gaps back. Each heap stays at its peak otherwise."""

    def trim() -> None:
        while True:
            time.sleep(TRIM_SECONDS)
            libc.malloc_trim(0)

    libc.mallopt(_M_ARENA_MAX, 1)
    spawn(trim)
