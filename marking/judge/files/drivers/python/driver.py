"""Serves the judge over the standard streams, for a host that runs Python as a process.

Each line of input is JSON. The first describes the files, and each other is a request. The
messages for each end with a null, and travel on copies of the streams, which the work lacks.
"""

import _thread
import gc
import os
import sys

# Starting makes no garbage, and to look for some is a twentieth of its time.
gc.disable()

from tapete import channel, server
from tapete.fast_json import loads

MESSAGE_PREFIX = "\x1e"

_input = os.fdopen(os.dup(0), "rb")
_output = os.dup(1)
# A report of usage comes from another thread, and must not land inside a long message.
_turn = _thread.allocate_lock()


def write(message: str) -> None:
    """Unbuffered, so that a message is out before the next step has a chance to hang."""
    data = f"{MESSAGE_PREFIX}{message}\n".encode()
    if not channel.is_forked():
        with _turn:
            while data:
                data = data[os.write(_output, data) :]


def main() -> None:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    del sys.path[0]
    channel.carry = write
    work = server.start(loads(_input.readline()))  # type: ignore[arg-type]
    if "TAPETE_REPORT_USAGE" in os.environ:
        from tapete.limits import limit_process

        limit_process()
    # Each collection of garbage then looks only at what the work has made.
    gc.freeze()
    gc.enable()
    channel.send(None)
    for line in _input:
        server.answer(loads(line), work)  # type: ignore[arg-type]
        channel.leave_if_forked()
        channel.send(None)


main()
