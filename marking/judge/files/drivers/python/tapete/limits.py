"""The part in its own limits that a process must play on Windows, where its host cannot."""

import _thread
import sys

# These stay ours, even if the work replaces the time module's.
from time import process_time, sleep

from .channel import send

MEMORY_LIMIT = 512 * 2**20
REPORT_SECONDS = 0.05

# From Windows's winnt.h.
EXTENDED_LIMIT_INFORMATION = 9
LIMIT_PROCESS_MEMORY = 0x100
LIMIT_KILL_ON_JOB_CLOSE = 0x2000


def limit_process() -> None:
    # The threading module is slow to import, and would show this thread to the work.
    _thread.start_new_thread(report_for_ever, ())
    try:
        if sys.platform == "win32":
            join_job()
    except (ImportError, OSError, ValueError):
        pass


def report_for_ever() -> None:
    """Sends this process's time, where it is costly to read from outside."""
    while True:
        sleep(REPORT_SECONDS)
        send({"usage": {"seconds": process_time()}})


def join_job() -> None:
    """Windows limits a job's memory, and ends all its processes when this one, its owner, ends."""
    import ctypes
    import struct

    # JOBOBJECT_EXTENDED_LIMIT_INFORMATION: with every other field left at 0.
    flags = LIMIT_PROCESS_MEMORY | LIMIT_KILL_ON_JOB_CLOSE
    limits = struct.pack("2q I 2N I N 2I 6Q 4N", 0, 0, flags, *[0] * 12, MEMORY_LIMIT, 0, 0, 0)
    kernel = ctypes.WinDLL("kernel32")  # type: ignore[attr-defined, unused-ignore]
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    kernel.SetInformationJobObject(job, EXTENDED_LIMIT_INFORMATION, limits, len(limits))
    kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))
