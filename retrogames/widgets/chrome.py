"""Drawing a window: its frame, title bar, menu bar and status line, and what lies on it."""

from functools import partial

from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era
from retrogames.display.text import fit, width_of
from retrogames.widgets.commands import CONTROL
from retrogames.widgets.icons import draw_icon
from retrogames.widgets.look import menu_columns, window_boxes
from retrogames.widgets.paint import Drag, around, dragger
from retrogames.widgets.placing import Rect
from retrogames.widgets.window import Window, chrome_rows


def draw_window(window: Window, screen: Canvas, *, overlapping: bool) -> None:
    look, rect, rows = window.look, window.rect, chrome_rows(window.era)
    whole = screen.part(*rect, *look.window)
    if not window.maximised:
        window.desktop.windows_look.frame_window(whole, overlapping=overlapping)
        rim = around(whole, -1, -1, whole.width + 2, whole.height + 2)
        rim.clickable(drag=_rim_dragger(window, rect))
    whole.clickable()
    top = window.overlays[-1] if window.overlays else None
    if not (top and top.is_menu):  # A menu draws the bars itself, over its frame.
        draw_top(window, screen)
    window.draw_client(whole.part(0, rows - 1, whole.width, whole.height - rows))
    status = whole.part(0, whole.height - 1, whole.width, 1, *look.status).fill()
    if not (top and top.has_hints):
        _draw_status(window, status)
    for overlay in window.overlays:
        screen.frame.layers.clear()  # The overlay takes the keys.
        whole.clickable(window.desktop.beep)
        overlay.draw(screen)
    if top and top.has_hints:
        if top.displaces_status:
            status = screen.part(0, screen.height - 1, screen.width, 1, *look.status)
        _draw_status(window, status)


def draw_minimised(window: Window, screen: Canvas) -> None:
    cell, desktop = screen.part(*window.rect), window.desktop
    chosen = window is desktop.active
    draw_icon(cell, desktop.windows_look, window.icon, window.title, chosen=chosen)
    cell.clickable(partial(window.open_menu, CONTROL), double=partial(desktop.activate, window))
    if chosen and window.overlays and window.overlays[-1].is_menu:
        window.overlays[-1].draw(screen)


def _rim_dragger(window: Window, rect: Rect) -> Drag:
    """The frame's sides and corners size a window, or move one whose size is fixed."""
    grabbed: list[int] = []

    def drag(x: int, y: int) -> None:
        if not grabbed:
            grabbed.extend((x, y))
            return
        left, top = grabbed
        sides = {"l": left == 0, "t": top == 0, "r": left > rect[2], "b": top > rect[3]}
        edges = "".join(side for side, held in sides.items() if held or not window.resizable)
        window.reshape(rect, edges, x - left, y - top)

    return drag


def draw_top(window: Window, screen: Canvas, open_title: str = "") -> None:
    """The title bar, where there is one, and the menu bar."""
    x, y, width, _ = rect = window.rect
    if window.era is Era.WINDOWS:
        _draw_title(window, screen.part(x, y, width, 1), rect, open_title)
        y += 1
    titles = window.menu_titles
    bar = screen.part(x, y, width, 1)
    bar.paste(0, 0, window.look.menu_bar(titles, width, open_title, window.corner()))
    words = bar.part(0, 0, menu_columns(titles)[titles[-1]].stop, 1)
    words.clickable(drag=_menu_opener(window, open_title))


def _draw_title(window: Window, bar: Canvas, rect: Rect, open_title: str) -> None:
    desktop, look = window.desktop, window.desktop.windows_look
    drag = None if window.maximised else dragger(partial(window.reshape, rect, "ltrb"))
    bar.clickable(double=window.toggle_maximised, drag=drag)
    active = desktop.active is window and not any(each.has_title for each in window.overlays)
    menu = partial(window.open_menu, "" if open_title == CONTROL else CONTROL)
    minimise, toggle = partial(desktop.minimise, window), window.toggle_maximised
    boxes = window_boxes(menu, window.close, minimise, toggle, maximised=window.maximised)
    look.title_bar(bar, window.title, boxes, active=active)


def _menu_opener(window: Window, open_title: str) -> Drag:
    """A menu opens on the press, so that the pointer can slide down it and let go."""
    pressed = False

    def drag(x: int, y: int) -> None:
        nonlocal pressed
        if not pressed:
            pressed = True
            title = next(
                t for t, columns in menu_columns(window.menu_titles).items() if x in columns
            )
            window.open_menu("" if title == open_title else title)
        elif window.overlays:
            window.overlays[-1].point_at(y - (2 if window.era is Era.DOS else 1))

    return drag


def _draw_status(window: Window, line: Canvas) -> None:
    if window.overlays or window.status_follows_cursor:
        # It has no keys of its own, and is drawn again whenever the cursor is.
        line.cursor_layer("", partial(_write_status, window, line))
    else:
        _write_status(window, line)


def _write_status(window: Window, line: Canvas) -> None:
    text = (window.overlays[-1].hint if window.overlays else "") or window.status()
    line.text(0, 0, f" {fit(text, line.width - 2)} ")
    reminder = "F1=Help" if window.overlays else window.reminder
    if width_of(text) + len(reminder) + 4 <= line.width:
        line.text(line.width - len(reminder) - 1, 0, reminder)
