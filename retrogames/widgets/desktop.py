"""The window manager: which window is in front, and who gets each event."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from retrogames.contract.actions import Action
from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era
from retrogames.display.events import Event, Mouse, Paste
from retrogames.display.frame import Frame
from retrogames.display.text import wrap
from retrogames.match.waits import SOON, soonest
from retrogames.widgets.arranging import Nudging
from retrogames.widgets.commands import Command
from retrogames.widgets.compositor import compose
from retrogames.widgets.icons import ICON_SIZE
from retrogames.widgets.look import WindowsLook
from retrogames.widgets.menu import OpenMenu
from retrogames.widgets.placing import Rect, SizeRequest, side_by_side
from retrogames.widgets.pointer import Pointer
from retrogames.widgets.window import Window

CLOSE_KEYS = ("alt+f4", "ctrl+w")
NEXT_KEYS = ("ctrl+n", "ctrl+f6")
TASK_KEYS = ("ctrl+t",)
EXIT_KEYS = ("ctrl+q",)
TOPIC = "retrogames.md#windows"
BUTTON_FLASH = 0.12  # How long a key holds its button down.


class Desktop:
    windows_look: WindowsLook

    def __init__(self) -> None:
        self.windows: list[Window] = []  # Back to front.
        self.size = (80, 24)
        self._opened: list[Window] = []  # Oldest first.
        self._pointer = Pointer()
        self._frame = Frame(0, 0, (0, 0, 0))  # The last one drawn,
        self._changed = True  # whether it is out of date,
        self.layers_suffice = False  # and whether that is so only of its cursor layers.
        self._owners: list[Window] = []  # Of each hotspot of that frame.
        self._flashing: Action | None = None
        self._flash_left = 0.0

    # What the application fills in

    def beep(self) -> None:
        raise NotImplementedError

    def task_list(self) -> None:
        raise NotImplementedError

    def ask_to_exit(self) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        """Called before each event and each frame."""

    def guarded(self, window: Window, work: Callable[[], object]) -> None:
        """All of a window's code runs through here."""
        work()

    # Windows

    @property
    def running(self) -> bool:
        return bool(self.windows)

    @property
    def active(self) -> Window:
        return self.windows[-1]

    def activate(self, window: Window, *, restore: bool = True) -> None:
        """Bring a window to the front, adding it if it is new."""
        if window in self.windows:
            self.windows.remove(window)
        else:
            if self.windows and not self.active.gives_way:  # It belongs beside what opened it.
                self._opened.sort(key=lambda other: other is self.active)
            self._opened.append(window)
        for other in self.windows:
            other.time_stopped()
            if other.era is Era.DOS and window.era is not Era.DOS:
                other.minimised = True
        if restore and window.minimised:
            window.minimised = False
            window.close_transient()
        self.windows.append(window)

    def minimise(self, window: Window) -> None:
        window.close_transient()
        window.minimised = True
        self._icons_to_back()

    def remove(self, window: Window) -> None:
        if window in self.windows:
            self.windows.remove(window)
            self._opened.remove(window)
            window.closed()
            self._icons_to_back()

    def _icons_to_back(self) -> None:
        self.windows.sort(key=lambda window: not window.minimised)

    def next_window(self) -> None:
        self.active.close_transient()
        self.activate(self.windows[0])

    def flash_button(self, action: Action) -> None:
        self._flashing, self._flash_left = action, BUTTON_FLASH

    def icon_rect(self, window: Window) -> Rect:
        icons = [*(other for other in self._opened if other.minimised), window]
        width, height = ICON_SIZE
        row, column = divmod(icons.index(window), max(1, self.size[0] // width))
        return column * width + 1, self.size[1] - (row + 1) * height, width, height

    def automatic_rect(self, window: Window) -> Rect:
        """A window that has been moved keeps its turn in the row, so that the others stay put."""
        row = [w for w in self._opened if w is window or not (w.minimised or w.era is Era.DOS)]
        if window not in row:
            row.append(window)
        requests = tuple([SizeRequest(tuple(w.natural_sizes()), w.gives_way, w.least) for w in row])
        x, y, width, height = side_by_side(requests, *self.size)[row.index(window)]
        if any(other.minimised for other in self._opened):
            y = min(y, max(1, self.size[1] - ICON_SIZE[1] - height - 1))
        return x, y, width, height

    def drop_menu(self, window: Window, title: str) -> None:
        OpenMenu(window, title).show()

    def control_menu(self, window: Window) -> list[Command | None]:
        def restore() -> None:
            if not window.minimised:
                window.maximised = False
            self.activate(window)

        def maximise() -> None:
            window.maximised = True
            self.activate(window)

        def framed() -> bool:
            return not (window.minimised or window.maximised)

        item = partial(Command, topic=TOPIC)
        return [
            item(
                "&Restore",
                restore,
                "Bring back the window's own size.",
                enabled=lambda: window.minimised or (window.maximised and window.era != Era.DOS),
            ),
            item("&Move", lambda: Nudging(window, "ltrb").show(), "Move it.", enabled=framed),
            item(
                "&Size",
                lambda: Nudging(window, "rb").show(),
                "Change its size.",
                enabled=lambda: framed() and window.resizable,
            ),
            item("Mi&nimize", partial(self.minimise, window), "Shrink it to an icon."),
            item("Ma&ximize", maximise, "Fill the screen.", enabled=lambda: not window.maximised),
            None,
            item("&Close", window.close, "Close this window.", CLOSE_KEYS),
            None,
            item("Nex&t", self.next_window, "Go to the next window.", NEXT_KEYS),
            item("S&witch To...", self.task_list, "Open the Task List.", TASK_KEYS),
        ]

    # Events and time

    def resize(self, width: int, height: int) -> None:
        if (width, height) != self.size:
            self.size, self._changed, self.layers_suffice = (width, height), True, False
            self._point(self._pointer.cancel)

    def _needs(self) -> tuple[int, int]:
        across, down = self.active.least
        for overlay in self.active.overlays:
            across, down = max(across, overlay.least[0]), max(down, overlay.least[1])
        return across, down

    @property
    def _cramped(self) -> bool:
        across, down = self._needs()
        return self.size[0] < across or self.size[1] < down

    @property
    def _live(self) -> Window | None:
        """The one window for which time passes."""
        if not self.windows or self.active.overlays or self.active.minimised or self._cramped:
            return None
        return self.active

    def handle(self, event: Event) -> None:
        self.catch_up()
        window, frame = self.active, self._frame
        for_the_cursor = not frame.press and any(event in layer.keys for layer in frame.layers)
        if isinstance(event, Mouse):
            self._mouse(event)
        elif isinstance(event, Paste):
            if not (window.minimised or self._cramped):
                target = window.overlays[-1] if window.overlays else window
                self.guarded(window, partial(target.paste, event.text))
        else:
            self._point(self._pointer.cancel)
            self.guarded(window, partial(self._key, window, event))
        self._changed = True
        self.layers_suffice &= for_the_cursor and window in self.windows  # It may have failed.

    def _key(self, window: Window, key: str) -> None:
        if key in NEXT_KEYS:
            self.next_window()
        elif self._cramped:
            if key in CLOSE_KEYS or key in EXIT_KEYS:  # There is no room for a question.
                for each in list(self.windows) if key in EXIT_KEYS else [window]:
                    self.remove(each)
            elif key == "esc" and window.overlays:  # It may be the dialog that does not fit.
                window.key(key)
        elif key in CLOSE_KEYS:
            window.close()
        elif key in TASK_KEYS:
            self.task_list()
        elif key in EXIT_KEYS:
            self.ask_to_exit()
        else:
            window.key(key)

    def _mouse(self, mouse: Mouse) -> None:
        x, y, pointer = mouse.x, mouse.y, self._pointer
        if mouse.gesture == "drag":
            self._point(lambda: pointer.drag(x, y))
            return
        frame = self.frame
        spots = zip(reversed(frame.hotspots), reversed(self._owners), strict=True)
        spot, owner = next((pair for pair in spots if pair[0].holds(x, y)), (None, None))
        if mouse.gesture == "release":
            overlays = self.active.overlays
            in_menu = bool(overlays) and overlays[-1].is_menu
            slid_to = spot.click if spot and in_menu and frame.held is None else None
            self._point(lambda: pointer.up(x, y) or (slid_to if mouse.button == "left" else None))
        elif owner is None:
            self._point(pointer.cancel)
        elif mouse.gesture == "press":
            if owner is not self.active:
                self._point(pointer.cancel)
                self.activate(owner, restore=False)
            self._point(lambda: pointer.down(spot, x, y, mouse.button))
        elif not owner.minimised:
            target = owner.overlays[-1] if owner.overlays else owner
            self.guarded(owner, partial(target.wheel, 1 if mouse.gesture == "wheel_down" else -1))

    def _point(self, gesture: Callable[[], Action | None]) -> None:
        """A gesture runs the front window's code, and so does the action that comes of it."""

        def perform() -> None:
            if (action := gesture()) is not None:
                window.perform(action)

        if self.windows:
            self.guarded(window := self.active, perform)

    def advance(self, seconds: float) -> None:
        self._pointer.advance(seconds)
        self._flash_left -= seconds
        if self._flash_left < SOON:
            self._flashing = None
        live = self._live
        for window in self.windows:
            if window is not live:
                window.time_stopped()
        if live:
            self.guarded(live, partial(live.advance, seconds))

    @property
    def deadline(self) -> float | None:
        live = self._live
        return soonest(
            live.deadline if live else None, self._flash_left if self._flashing else None
        )

    # Drawing

    @property
    def frame(self) -> Frame:
        """The last one, unless an event has come since."""
        return self.draw() if self._changed else self._frame

    def draw(self) -> Frame:
        self._frame.hotspots.clear()  # These refer to the frame, and would keep it in memory.
        self._frame.layers.clear()
        while True:  # A game that fails as it is drawn is replaced by its error box.
            self.catch_up()
            before = list(self.windows)
            screen, self._owners = Canvas(*self.size, *self.windows_look.desktop), []
            screen.frame.press, screen.frame.flashing = self._pointer.press, self._flashing
            if before and self._cramped:
                self._say_too_small(screen)
            else:
                self._owners = compose(self.windows, screen, self.guarded)
            if self.windows == before:
                self._frame, self._changed, self.layers_suffice = screen.frame, False, True
                return screen.frame

    def redraw(self) -> Frame:
        """`_changed` stays true, since the mouse needs the hotspots of a whole frame."""
        if self._changed and self.layers_suffice:
            window = self.active
            window.drawing_at = window.rect
            self.guarded(window, self._frame.redraw_layers)
            window.drawing_at = None
            if window in self.windows:
                return self._frame
        return self.draw()

    def _say_too_small(self, screen: Canvas) -> None:
        across, down = self._needs()
        lines = wrap(f"Too small: needs {across}x{down}.", screen.width)
        for y, line in enumerate(lines, max(0, (screen.height - len(lines)) // 2)):
            screen.centre(y, line)
