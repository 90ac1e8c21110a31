"""Shares a large board's entries among the cores."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from vetobench.core.data import InputError
from vetobench.leaderboard.site.entry_pages import write_episodes
from vetobench.leaderboard.site.figures import Figures
from vetobench.leaderboard.site.pages import Pages

_MOST_WORKERS = 4
_WORTH_SHARING = 2000
"""Episodes."""

_pages: Pages


def write_all_episodes(pages: Pages) -> list[Figures]:
    listings = pages.content.listings
    if (workers := _workers(len(listings), pages.content.episodes_each)) < 2:
        return [write_episodes(pages, listing) for listing in listings]
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start, (pages,))
    try:
        return list(pool.map(_write, range(len(listings))))
    except BrokenExecutor as error:
        raise InputError("a process of the build was killed; the last site is as it was") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _workers(entries: int, episodes_each: int) -> int:
    """Only forking, as other ways to start would run the caller's script again; so only where it is safe."""
    if sys.platform != "linux" or threading.active_count() > 1 or entries * episodes_each < _WORTH_SHARING:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_WORKERS, entries)


def _start(pages: Pages) -> None:
    global _pages
    _pages = pages
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Or the workers of a killed build would hold its lock for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _write(index: int) -> Figures:
    return write_episodes(_pages, _pages.content.listings[index])
