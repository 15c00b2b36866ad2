"""The work's folder. The judge names each file from there, and Python by its full path."""

from __future__ import annotations

import os

# They are called for every script, and these are not slowed by paths.py.
from os import chdir, lstat, scandir
from stat import S_ISDIR, S_ISREG

# It is not the folder that Python starts in, which takes the temporary files.
FOLDER = os.path.abspath("work")
# A file that is rewritten within one tick of the clock must still show as changed.
LONG_AGO = (10**9, 10**9)


def full(path: str) -> str:
    return os.path.join(FOLDER, *path.split("/"))


def short(path: str) -> str:
    return without_folder(path).replace(os.sep, "/")


def without_folder(text: str) -> str:
    """The folder has another name on each run, and the same work must always read the same."""
    return text.replace(FOLDER + os.sep, "")


def read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read()


def write(path: str, contents: bytes) -> None:
    with open(path, "wb") as file:
        file.write(contents)
    if contents.startswith(b"#!"):
        os.chmod(path, 0o755)


class Snapshot:
    """The folder's files, as they came."""

    def __init__(self) -> None:
        stamps = stamps_under(FOLDER)
        self._contents = {path: read(path) for path in stamps if S_ISREG(stamps[path][0])}
        for path, contents in self._contents.items():
            if contents.startswith(b"#!"):
                write(path, contents)
            os.utime(path, LONG_AGO)
        self._stamps = stamps_under(FOLDER)

    def changes(self) -> dict[str, bytes | None]:
        """The files that are new or hold something else, and None for each that is gone."""
        now = {path: read(path) for path, mode in self._touched().items() if S_ISREG(mode)}
        gone = dict.fromkeys(path for path in self._contents if not os.path.isfile(path))
        return {**gone, **{p: data for p, data in now.items() if data != self._contents.get(p)}}

    def restore(self) -> None:
        chdir(FOLDER)
        if stamps_under(FOLDER) == self._stamps:
            return
        touched = self._touched()
        for path, mode in reversed(touched.items()):
            try:
                (os.rmdir if S_ISDIR(mode) else os.remove)(path)
            except OSError:
                # Windows keeps a file that the work left open.
                if S_ISREG(mode):
                    write(path, b"")
        for path in self._stamps:
            if path not in self._contents:
                os.makedirs(path, exist_ok=True)
            elif path in touched or not os.path.exists(path):
                write(path, self._contents[path])
                os.utime(path, LONG_AGO)
        self._stamps = {p: s for p, s in stamps_under(FOLDER).items() if p in self._stamps}

    def _touched(self) -> dict[str, int]:
        stamps = stamps_under(FOLDER).items()
        return {path: stamp[0] for path, stamp in stamps if stamp != self._stamps.get(path)}


def stamps_under(folder: str) -> dict[str, tuple[int, ...]]:
    """The mode, and a file's size and time. A folder comes before what it holds."""
    stamps: dict[str, tuple[int, ...]] = {}
    for entry in scandir(folder):
        stat = lstat(entry.path)
        if S_ISDIR(stat.st_mode):
            stamps.update({entry.path: (stat.st_mode,), **stamps_under(entry.path)})
        else:
            stamps[entry.path] = (stat.st_mode, stat.st_size, stat.st_mtime_ns)
    return stamps
