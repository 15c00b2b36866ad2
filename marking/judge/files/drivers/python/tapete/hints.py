"""Stands in for hints.pyi at run time: to import typing takes as long as starting Python does."""


def __getattr__(name: str) -> None:
    """No annotation is ever evaluated, so any name will do as None."""
