"""Drawing the desktop's windows, and knowing whose each clickable place is."""

from collections.abc import Callable, Sequence
from functools import partial

from retrogames.contract.canvas import Canvas
from retrogames.widgets.chrome import draw_minimised, draw_window
from retrogames.widgets.placing import Rect, overlap
from retrogames.widgets.window import Window

Guard = Callable[[Window, Callable[[], object]], None]


def compose(windows: Sequence[Window], screen: Canvas, guarded: Guard) -> list[Window]:
    """Draw them, back to front, and return the owner of each of the frame's hotspots."""
    owners: list[Window] = []
    shown = on_view(windows)
    for number, (window, rect) in enumerate(shown):
        screen.look, window.look.can_perform = window.look, window.can_perform
        screen.frame.cursor, screen.frame.layers = None, []  # Only the front window's count.
        window.drawing_at = rect
        if window.minimised:
            guarded(window, partial(draw_minimised, window, screen))
        else:
            overlapping = any(overlap(rect, behind) for _, behind in shown[:number])
            guarded(window, partial(draw_window, window, screen, overlapping=overlapping))
        window.drawing_at = None
        owners += [window] * (len(screen.frame.hotspots) - len(owners))
        if window not in windows:  # It has failed, and the windows have changed.
            break
    return owners


def on_view(windows: Sequence[Window]) -> list[tuple[Window, Rect]]:
    """Unless the user has arranged it so, a window shows whole or not at all."""
    shown: list[tuple[Window, Rect]] = []
    hiding: list[Rect] = []
    for window in reversed(windows):
        rect = window.rect
        unmoved = window.minimised or (window.place is None and not window.maximised)
        if unmoved and any(overlap(rect, nearer) for nearer in hiding):
            continue
        if not window.minimised and (rect[2] < window.least[0] or rect[3] < window.least[1]):
            continue  # The screen is too small for it, though not for the window in front.
        shown.insert(0, (window, rect))
        if window.maximised and not window.minimised:
            break
        if unmoved and not window.minimised:
            hiding.append(rect)
    return shown
