"""What the judge sends, as src/python/protocol.ts has it.

Only the type checker imports this, since importing typing takes as long as starting Python does.
"""

from __future__ import annotations

from typing import Literal, TypedDict, Union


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
    kind: Literal["run"]
    scripts: list[list[str]]
    standIns: dict[str, StandIn]
    isBatch: bool
    keepsModules: bool
    traces: bool
    tellsCalls: bool
    isTimed: bool


class Forbidden(TypedDict):
    kind: Literal["forbidden"]
    modules: list[str]
    names: list[str]
    taken: list[str]
    mentioned: list[str]
    isProgram: bool
    isShared: bool


class Outline(TypedDict):
    kind: Literal["outline"]
    files: list[list[str]]


class Starter(TypedDict):
    kind: Literal["starter"]
    sources: list[str]
    used: list[str]
    tried: list[str]


class Vary(TypedDict):
    kind: Literal["vary"]
    source: str


class Docstrings(TypedDict):
    kind: Literal["docstrings"]
    module: str


class ProgramRun(TypedDict):
    input: str
    args: list[str]
    mostOutput: int


class Programs(TypedDict):
    kind: Literal["programs"]
    module: str
    runs: list[ProgramRun]
    isAlone: bool


class Units(TypedDict):
    kind: Literal["units"]
    path: str
    isHidden: bool
    sources: dict[str, str]
    taken: dict[str, list[str]]
    usesPytest: bool
    only: list[str] | None


Request = Union[Run, Forbidden, Outline, Starter, Vary, Docstrings, Programs, Units]
