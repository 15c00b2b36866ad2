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


class Forgiving:
    """It is no function, since pathlib would make a method of one."""

    def __init__(self, function: Callable[[object], object], paths: int = 1) -> None:
        self.__wrapped__, self._paths, self.__name__ = function, paths, function.__name__

    def __call__(self, *args: object, **options: object) -> object:
        count = 0 if options.get("dir_fd") is not None else self._paths
        paths = [
            os.fspath(each) if isinstance(each, os.PathLike) else each for each in args[:count]
        ]
        if self.__name__ == "open" and paths and paths[0] in STREAMS:
            paths[0] = os.dup(STREAMS[str(paths[0])])
        found = [resolved(each) if isinstance(each, str) else each for each in paths]
        return self.__wrapped__(*found, *args[count:], **options)


def resolved(path: str) -> str:
    if (os.path.isabs(path) and not path.startswith(FOLDER)) or os.access(path, os.F_OK):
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
        vars(os)[_name] = Forgiving(vars(os)[_name], 2 if _name in ("rename", "replace") else 1)
