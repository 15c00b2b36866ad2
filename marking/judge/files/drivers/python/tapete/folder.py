"""The work's folder. The judge names each file from there, and Python by its full path."""

from __future__ import annotations

import os

FOLDER = os.getcwd()


def full(path: str) -> str:
    return os.path.join(FOLDER, *path.split("/"))


def short(path: str) -> str:
    return without_folder(path).replace(os.sep, "/")


def without_folder(text: str) -> str:
    """The folder has another name on each run, and the same work must always read the same."""
    return text.replace(FOLDER + os.sep, "")
