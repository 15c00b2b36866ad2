"""Makes a path in the work's folder lead where it would on Windows, where many students work."""

from __future__ import annotations

import builtins
import io
import os
from io import open as _open
from os import listdir

from .folder import FOLDER
from .hints import Callable, Iterator, ModuleType

# A program's streams are files, which these names would open again from their start.
STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1}
# Until 3.10, pathlib opens a file through os.open.
OF_PATHS = "open stat lstat listdir scandir chdir mkdir rmdir remove unlink rename replace".split()
# Work may be asked to change the letter case of a name, and the old one must then be gone.
_renamed: set[str] = set()


class Forgiving:
    """It is no function, since pathlib would make a method of one."""

    def __init__(self, function: Callable[[object], object]) -> None:
        self.__wrapped__, self.__name__ = function, function.__name__

    def __call__(self, *args: object, **options: object) -> object:
        path = os.fspath(args[0]) if args and isinstance(args[0], (str, os.PathLike)) else None
        if isinstance(path, str) and options.get("dir_fd") is None:
            if self.__name__ in ("rename", "replace"):
                _renamed.add(os.path.abspath(resolved(path)))
            is_stream = self.__wrapped__ is _open and path in STREAMS
            args = (os.dup(STREAMS[path]) if is_stream else resolved(path), *args[1:])
        return self.__wrapped__(*args, **options)


def resolved(path: str) -> str:
    if (os.path.isabs(path) and not path.startswith(FOLDER)) or os.access(path, os.F_OK):
        return path
    if _renamed and os.path.abspath(path) in _renamed:
        return path
    folder, name = os.path.split(path.replace("\\", "/"))
    try:
        folder = folder and resolved(folder)
        alike = [each for each in listdir(folder or ".") if each.lower() == name.lower()]
    except OSError:
        return path
    return os.path.join(folder, name if name in alike else min(alike, default=name))


def forgive_patterns(glob: ModuleType) -> None:
    """A pattern that finds nothing is tried with slashes, and each letter in either case."""
    strict: Callable[[object], Iterator[object]] = glob.iglob

    def iglob(pathname: object, **options: object) -> Iterator[object]:
        found = list(strict(pathname, **options))
        if found or not isinstance(pathname, str) or os.name == "nt":
            return iter(found)
        loose = pathname.replace("\\", "/")
        if "[" not in loose:
            loose = "".join(f"[{c}{c.swapcase()}]" if c.isalpha() else c for c in loose)
        return strict(loose, **options)

    vars(glob)["iglob"] = iglob


if os.name != "nt":
    vars(builtins)["open"] = vars(io)["open"] = Forgiving(open)  # type: ignore[arg-type]
    for _name in OF_PATHS:
        vars(os)[_name] = Forgiving(vars(os)[_name])
