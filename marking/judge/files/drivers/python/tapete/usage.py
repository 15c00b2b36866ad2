"""Reports this process's time, where it is costly to read from outside."""

from __future__ import annotations

import _thread
import os

# These stay ours, even if the work replaces the time module's.
from time import process_time, sleep

from .channel import send

REPORT_SECONDS = 0.05


def report_usage_if_asked() -> None:
    """The threading module is slow to import, and would show this thread to the work."""
    if "TAPETE_REPORT_USAGE" in os.environ:
        _thread.start_new_thread(report_for_ever, ())


def report_for_ever() -> None:
    while True:
        sleep(REPORT_SECONDS)
        send({"usage": {"seconds": process_time()}})
