"""Standard output, for all but a program. It is in memory, as it is under doctest."""

from __future__ import annotations

import io
import sys

from .hints import Callable


class Stdout(io.BufferedIOBase):
    name = "<stdout>"
    hear: Callable[[bytes], object]

    def connect(self) -> None:
        """Until it is given something to `hear`, what is printed goes nowhere."""
        self.hear = len
        stream = io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)
        sys.stdout = vars(sys)["__stdout__"] = stream

    def drain(self) -> None:
        """Work may have wrapped this in a stream of its own, which holds text back."""
        if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.buffer is self:
            if not sys.stdout.write_through:
                sys.stdout.reconfigure(write_through=True)

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.hear(data)
        return len(data)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """It outlives any stream that wraps it."""
