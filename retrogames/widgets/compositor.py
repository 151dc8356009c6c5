"""Drawing the desktop's windows, and knowing whose each clickable place is.

Most keys change only the inside of the front window, or only a menu. All that lies under that is
kept from the last frame, as the backdrop.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from retrogames.contract.actions import Action
from retrogames.contract.canvas import Canvas
from retrogames.display.frame import Frame, Hotspot, Press
from retrogames.widgets.icons import draw_icon
from retrogames.widgets.menu import CONTROL, OpenMenu
from retrogames.widgets.window import Window

if TYPE_CHECKING:
    from retrogames.widgets.desktop import Desktop

Layer = tuple[Window, Callable[[Window, Canvas], None]]


class Compositor:
    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self._owners: list[Window] = []  # Of each hotspot of the last frame.
        self._backdrop: tuple[object, Canvas, list[Window]] | None = None

    def forget(self) -> None:
        """The mouse may have changed any window, and has used up whatever it pressed."""
        self._backdrop = None

    def under(self, frame: Frame, x: int, y: int) -> tuple[Hotspot | None, Window | None]:
        for spot, owner in zip(reversed(frame.hotspots), reversed(self._owners), strict=False):
            if spot.holds(x, y):
                return spot, owner
        return None, None

    def draw(self, press: Press | None, struck: Action | None) -> Frame:
        desktop, front = self._desktop, self._desktop.active
        menu = next((overlay for overlay in front.overlays[-1:] if overlay.fleeting), None)
        places = [(window, window.rect, window.maximised) for window in desktop.windows]
        scene = desktop.size, desktop.windows_look, places, front.title, front.corner(), press, menu
        layers = self._layers()
        still = len(layers) - (1 if menu or front.minimised else 2)
        if self._backdrop is None or self._backdrop[0] != scene:
            screen, self._owners = Canvas(*desktop.size, *desktop.windows_look.desktop), []
            screen.frame.press = press
            self._draw_layers(layers[:still], screen)
            self._backdrop = scene, screen, self._owners
        _, backdrop, owners = self._backdrop
        screen, self._owners = backdrop.part(0, 0, *desktop.size), list(owners)
        screen.frame = backdrop.frame.copy()
        screen.frame.struck = struck
        self._draw_layers(layers[still:], screen)
        return screen.frame

    def _layers(self) -> list[Layer]:
        """Back to front. Nothing behind a maximised window is drawn."""
        windows, front = self._desktop.windows, self._desktop.active
        showing = [window for window in windows if not window.minimised]
        filling = [at for at, window in enumerate(showing) if window.maximised]
        layers: list[Layer] = [(w, _draw_icon) for w in windows if w.minimised and not filling]
        for window in showing[filling[-1] if filling else 0 :]:
            layers += [(window, Window.draw_chrome), (window, Window.draw_inside)]
            layers.append((window, Window.draw_overlays))
        return layers + [(front, _draw_icons_menu)] * front.minimised

    def _draw_layers(self, layers: list[Layer], screen: Canvas) -> None:
        for window, draw in layers:
            if window in self._desktop.windows:  # An earlier layer may have failed, and closed it.
                screen.look, window.look.can_perform = window.look, window.can_perform
                self._desktop.guarded(window, partial(draw, window, screen))
                self._owners += [window] * (len(screen.frame.hotspots) - len(self._owners))


def _draw_icon(window: Window, screen: Canvas) -> None:
    cell, desktop = screen.part(*window.rect), window.desktop
    draw_icon(
        cell, desktop.windows_look, window.icon, window.title, chosen=window is desktop.active
    )
    cell.clickable(partial(window.open_menu, CONTROL), double=partial(desktop.activate, window))


def _draw_icons_menu(window: Window, screen: Canvas) -> None:
    if window.overlays and isinstance(window.overlays[-1], OpenMenu):
        window.overlays[-1].draw(screen)
