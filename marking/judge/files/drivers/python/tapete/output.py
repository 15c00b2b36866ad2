"""Standard output. It is one real text stream, since work may keep hold of it, or of its buffer."""

from __future__ import annotations

import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable


class Stdout(io.BufferedIOBase):
    name = "<stdout>"

    def __init__(self) -> None:
        self.hear: Callable[[bytes], object] = len
        # Only a program is heard there.
        self.has_descriptor = False
        self._stream = self._new_stream()

    def restore(self) -> None:
        """Until it is given something to `hear`, what is printed goes nowhere."""
        self.hear, self.has_descriptor = len, False
        if self._stream.buffer is None or self._stream.encoding != "utf-8":
            self._stream = self._new_stream()
        sys.stdout = vars(sys)["__stdout__"] = self._stream

    def drain(self) -> None:
        """Work may have wrapped this in a stream of its own, which holds text back."""
        if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.buffer is self:
            if not sys.stdout.write_through:
                sys.stdout.reconfigure(write_through=True)

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.hear(data)
        return len(data)

    def fileno(self) -> int:
        return 1 if self.has_descriptor else super().fileno()

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """It outlives any stream that wraps it."""

    def _new_stream(self) -> io.TextIOWrapper[Stdout]:
        return io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)
