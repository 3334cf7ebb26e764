"""What the tray asks of a desktop, and what it gives it to draw."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from kugiri.errors import KugiriError


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    action: Callable[[], None] | None = None  # with none, the item is greyed
    checked: bool | None = None
    default: bool = False  # a plain click on the icon chooses it, where the system has such a thing


@dataclass(frozen=True, slots=True)
class Appearance:
    """The icon and its menu at one moment."""

    image: Path
    title: str
    items: list[Item | None]  # None is a separator


class Desktop(Protocol):
    """Made and used on the main thread, as macOS demands."""

    japanese: bool

    def run(self, appearance: Callable[[], Appearance]) -> None:
        """Shows the icon until `stop`, and asks for its appearance again after each action."""

    def stop(self) -> None: ...

    def alert(self, title: str, message: str) -> None: ...


class NoDesktop(KugiriError):
    def __init__(self, cause: str = "there is no display") -> None:
        super().__init__(f"Cannot show the icon: {cause}. `kugiri serve` runs the daemon without one.")
