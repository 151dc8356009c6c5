"""Drawing the desktop's windows, and knowing whose each clickable place is."""

from collections.abc import Callable, Sequence
from functools import partial

from retrogames.contract.canvas import Canvas
from retrogames.widgets.chrome import draw_minimised, draw_window
from retrogames.widgets.placing import overlap
from retrogames.widgets.window import Window

Guard = Callable[[Window, Callable[[], object]], None]


def compose(windows: Sequence[Window], screen: Canvas, guarded: Guard) -> list[Window]:
    """Draw them, back to front, and return the owner of each of the frame's hotspots."""
    owners: list[Window] = []
    shown = on_view(windows)
    for number, window in enumerate(shown):
        screen.look, window.look.can_perform = window.look, window.can_perform
        screen.frame.cursor = None  # Only the front window's counts.
        guarded(window, partial(_draw, window, shown[:number], screen))
        owners += [window] * (len(screen.frame.hotspots) - len(owners))
        if window not in windows:  # It has failed, and the windows have changed.
            break
    return owners


def _draw(window: Window, behind: Sequence[Window], screen: Canvas) -> None:
    if window.minimised:
        draw_minimised(window, screen)
    else:
        draw_window(window, screen, overlapping=any(overlap(window.rect, w.rect) for w in behind))


def on_view(windows: Sequence[Window]) -> list[Window]:
    """Unless the user has arranged it so, a window shows whole or not at all."""
    shown: list[Window] = []
    for window in reversed(windows):
        if not any(_hides(nearer, window) for nearer in shown):
            shown.insert(0, window)
    return shown


def _hides(nearer: Window, further: Window) -> bool:
    if nearer.minimised:
        return False
    unmoved = nearer.place is None and (further.minimised or further.place is None)
    return nearer.maximised or (
        unmoved and not further.maximised and overlap(nearer.rect, further.rect)
    )
