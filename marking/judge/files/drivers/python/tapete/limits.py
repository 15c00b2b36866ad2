"""The limits that only the process itself can set."""

from __future__ import annotations

import sys

# A list of an endless iterator grows faster than it can be watched from outside.
MEMORY_LIMIT = 512 * 2**20

# From Windows's winnt.h.
EXTENDED_LIMIT_INFORMATION = 9
LIMIT_PROCESS_MEMORY = 0x100
LIMIT_KILL_ON_JOB_CLOSE = 0x2000


def limit_process() -> None:
    try:
        if sys.platform == "win32":
            join_job()
        else:
            import resource

            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
    except (ImportError, OSError, ValueError):
        pass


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
