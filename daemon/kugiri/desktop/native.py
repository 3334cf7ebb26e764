"""The icon on macOS and Windows, through pystray, which reaches for the display as it is imported."""

import ctypes
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PIL import Image

from kugiri.desktop.shell import Appearance, Item, NoDesktop


class Pystray:
    def __init__(self) -> None:
        import pystray

        self._pystray = pystray
        self.icon = pystray.Icon("kugiri")

    def run(self, appearance: Callable[[], Appearance]) -> None:
        self.draw(appearance)
        self.icon.run()

    def stop(self) -> None:
        self.icon.stop()

    def draw(self, appearance: Callable[[], Appearance]) -> None:
        self._appearance = appearance
        shown = appearance()
        self.icon.icon, self.icon.title = Image.open(shown.image), shown.title
        self.icon.menu = self._pystray.Menu(*self._items(shown))

    def _items(self, appearance: Appearance) -> Iterator[Any]:
        for item in appearance.items:
            if item is None:
                yield self._pystray.Menu.SEPARATOR
            else:
                yield self._pystray.MenuItem(
                    item.label,
                    partial(self._choose, item),
                    checked=lambda _, checked=item.checked: checked,
                    default=item.default,
                    enabled=item.action is not None,
                )

    def _choose(self, item: Item, *_: object) -> None:
        assert item.action
        item.action()
        self.draw(self._appearance)


if sys.platform == "win32":
    _JAPANESE, _ERROR_IN_FRONT = 0x411, 0x10010

    class Windows(Pystray):
        japanese = ctypes.windll.kernel32.GetUserDefaultUILanguage() == _JAPANESE

        def run(self, appearance: Callable[[], Appearance]) -> None:
            # Python's own handler of Ctrl-C does not run while pystray waits for a message.
            @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
            def interrupted(_event: int) -> bool:
                while not self.icon.visible:  # until then it cannot be stopped
                    time.sleep(0.05)
                self.stop()
                return True

            ctypes.windll.kernel32.SetConsoleCtrlHandler(interrupted, True)
            super().run(appearance)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(interrupted, False)

        def alert(self, title: str, message: str) -> None:
            ctypes.windll.user32.MessageBoxW(None, message, title, _ERROR_IN_FRONT)


if sys.platform == "darwin":
    import AppKit
    import Quartz

    class _Delegate(AppKit.NSObject):  # type: ignore[misc]
        """A second double click starts no second process: macOS tells the first one."""

        def applicationShouldHandleReopen_hasVisibleWindows_(self, _app: object, _visible: bool) -> bool:
            self.icon()  # its default item
            return False

    class MacOS(Pystray):
        japanese = AppKit.NSLocale.preferredLanguages()[0].startswith("ja")

        def __init__(self) -> None:
            if Quartz.CGSessionCopyCurrentDictionary() is None:
                raise NoDesktop
            super().__init__()
            self._delegate = _Delegate.alloc().init()
            self._delegate.icon = self.icon
            AppKit.NSApp().setDelegate_(self._delegate)
            AppKit.NSApp().setActivationPolicy_(
                AppKit.NSApplicationActivationPolicyAccessory
            )  # not in the Dock

        def draw(self, appearance: Callable[[], Appearance]) -> None:
            super().draw(appearance)
            self.icon.visible = True  # here on the main thread, where pystray would use another

        def alert(self, title: str, message: str) -> None:
            alert = AppKit.NSAlert.alloc().init()
            alert.setMessageText_(title)
            alert.setInformativeText_(message)
            AppKit.NSApp().activateIgnoringOtherApps_(True)
            alert.runModal()
