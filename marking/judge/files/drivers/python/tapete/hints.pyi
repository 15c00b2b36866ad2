# The names that only annotations use. The dictionaries are what the judge sends.

from random import Random
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import Callable, Container, Iterable, Iterator, NoReturn, Protocol, TypedDict

from _typeshed import OptExcInfo

from .work import Work

__all__ = ["Random", "CodeType", "FrameType", "ModuleType", "TracebackType", "OptExcInfo", "Work"]
__all__ += ["Callable", "Container", "Iterable", "Iterator", "NoReturn"]

class Method(Protocol):
    def __call__(self, *args: object, **keywords: object) -> None: ...

class File(TypedDict):
    path: str
    parts: list[str]
    isGiven: bool

class Setup(TypedDict):
    files: list[File]
    modules: dict[str, str | None]
    folders: list[str]
    hung: list[str]
    ignoresAll: bool
    randomSeed: int
    sitePaths: list[str]
    packages: list[str]

class StandIn(TypedDict):
    replaced: list[str]
    kept: list[str]
    sources: list[str]
    unmentioned: list[str]

class Run(TypedDict):
    scripts: list[list[str]]
    standIns: dict[str, StandIn]
    isBatch: bool
    keepsModules: bool
    traces: bool
    tellsCalls: bool
    isTimed: bool

class Forbidden(TypedDict):
    modules: list[str]
    names: list[str]
    taken: list[str]
    mentioned: list[str]
    isProgram: bool
    isShared: bool

class Outline(TypedDict):
    files: list[list[str]]

class Starters(TypedDict):
    sources: list[str]
    used: list[str]
    tried: list[str]

class Vary(TypedDict):
    source: str

class Docstrings(TypedDict):
    module: str

class ProgramRun(TypedDict):
    input: str
    args: list[str]
    mostOutput: int

class Programs(TypedDict):
    module: str
    runs: list[ProgramRun]
    isAlone: bool

class Units(TypedDict):
    path: str
    isHidden: bool
    sources: dict[str, str]
    taken: dict[str, list[str]]
    only: list[str] | None
