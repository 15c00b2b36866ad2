"""Makes a path in the work's folder lead where it would on Windows, where many students work."""

from __future__ import annotations

import builtins
import io
import os
from os import listdir

from .folder import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

# A program's streams are files, which these names would open again from their start.
STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1}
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
            is_stream = self.__name__ == "open" and path in STREAMS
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


if os.name != "nt":
    vars(builtins)["open"] = vars(io)["open"] = Forgiving(open)  # type: ignore[arg-type]
    for _name in ("stat", "listdir", "chdir", "mkdir", "remove", "rename", "replace"):
        vars(os)[_name] = Forgiving(vars(os)[_name])
