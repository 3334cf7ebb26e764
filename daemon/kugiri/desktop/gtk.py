"""The icon on Linux, through the system's GTK 3.

pystray has a menu there only with PyGObject, which pip must compile. Without it the icon has no menu, no
transparency and no Japanese. These are the same GTK calls, made with ctypes.
"""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from ctypes import CDLL, CFUNCTYPE, c_int, c_void_p
from functools import partial

from kugiri.desktop.shell import Appearance, Item, NoDesktop

_GTK = "libgtk-3.so.0"
# Either speaks to the panels of KDE, GNOME and Wayland, and falls back on an X11 tray by itself.
_INDICATORS = ("libayatana-appindicator3.so.1", "libappindicator3.so.1")
_APPLICATION, _ACTIVE = 0, 1
_MODAL, _ERROR, _CLOSE_BUTTON = 1, 3, 2

_Handler = CFUNCTYPE(c_int)  # takes none of the arguments that GTK passes


class Gtk:
    def __init__(self) -> None:
        names = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        self.japanese = next(filter(None, names), "").startswith("ja")
        self._library = _load()
        self._indicated = hasattr(self._library, "app_indicator_new")
        self._handlers: list[object] = []  # GTK holds no reference to them
        self._call("gdk_set_allowed_backends", "x11,*")  # a status icon exists only in X11
        self._call("g_set_prgname", "kugiri")
        if not self._library.gtk_init_check(None, None):
            raise NoDesktop

    def run(self, appearance: Callable[[], Appearance]) -> None:
        self._appearance, self._shown = appearance, appearance()
        self._menu = self._call("gtk_menu_new")
        self._widgets = [self._add(index, item) for index, item in enumerate(self._shown.items)]
        if self._indicated:
            self._icon = self._call("app_indicator_new", "kugiri", str(self._shown.image), _APPLICATION)
            self._draw()
            self._call("app_indicator_set_menu", self._icon, self._menu)
            self._call("app_indicator_set_status", self._icon, _ACTIVE)
        else:
            self._icon = self._call("gtk_status_icon_new")
            self._draw()
            for click in ("activate", "popup-menu"):
                self._connect(self._icon, click, self._pop_up)
        for number in (signal.SIGINT, signal.SIGTERM):  # Python's own handlers do not run inside gtk_main
            self._call("g_unix_signal_add", number, self._handler(self.stop), None)
        self._call("gtk_main")

    def stop(self) -> None:
        self._call("gtk_main_quit")

    def alert(self, title: str, message: str) -> None:
        dialog = self._call("gtk_message_dialog_new", None, _MODAL, _ERROR, _CLOSE_BUTTON, None)
        self._call("g_object_set", dialog, "title", "kugiri", "text", title, "secondary-text", message, None)
        self._call("gtk_dialog_run", dialog)
        self._call("gtk_widget_destroy", dialog)

    def _add(self, index: int, item: Item | None) -> c_void_p:
        if item is None:
            widget = self._call("gtk_separator_menu_item_new")
        else:
            widget = self._call("gtk_menu_item_new" if item.checked is None else "gtk_check_menu_item_new")
            self._call("gtk_widget_set_sensitive", widget, item.action is not None)
            self._connect(widget, "activate", partial(self._choose, index))
        self._call("gtk_menu_shell_append", self._menu, widget)
        self._call("gtk_widget_show", widget)
        return widget

    def _draw(self) -> None:
        appearance = self._shown = self._appearance()
        if self._indicated:
            self._call("app_indicator_set_icon_full", self._icon, str(appearance.image), appearance.title)
            self._call("app_indicator_set_title", self._icon, appearance.title)
        else:
            self._call("gtk_status_icon_set_from_file", self._icon, str(appearance.image))
            self._call("gtk_status_icon_set_title", self._icon, appearance.title)
        for widget, item in zip(self._widgets, appearance.items, strict=True):
            if item is not None:
                self._call("gtk_menu_item_set_label", widget, item.label)
                if item.checked is not None:
                    self._call("gtk_check_menu_item_set_active", widget, item.checked)

    def _pop_up(self) -> None:
        self._draw()
        beside, time = self._library.gtk_status_icon_position_menu, self._library.gtk_get_current_event_time()
        self._call("gtk_menu_popup", self._menu, None, None, beside, self._icon, 0, time)

    def _choose(self, index: int) -> None:
        item, widget = self._shown.items[index], self._widgets[index]
        assert item and item.action
        # Drawing a tick activates the item too, and then the two already agree.
        if item.checked is None or item.checked != self._library.gtk_check_menu_item_get_active(widget):
            item.action()
            self._draw()

    def _connect(self, target: c_void_p, name: str, action: Callable[[], None]) -> None:
        self._call("g_signal_connect_data", target, name, self._handler(action), None, None, 0)

    def _handler(self, action: Callable[[], None]) -> object:
        def handle() -> bool:
            action()
            return True

        self._handlers.append(_Handler(handle))
        return self._handlers[-1]

    def _call(self, name: str, *arguments: object) -> c_void_p:
        """Calls a function that returns a pointer, or nothing of use."""
        function = self._library[name]
        function.restype = c_void_p
        encoded = (
            each.encode(errors="surrogateescape") if isinstance(each, str) else each for each in arguments
        )
        return c_void_p(function(*encoded))


def _load() -> CDLL:
    """An indicator library also gives the functions of GTK, which it links to."""
    for name in (*_INDICATORS, _GTK):
        with suppress(OSError):
            return CDLL(name)
    raise NoDesktop("GTK 3 is not installed")
