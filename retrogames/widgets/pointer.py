"""The mouse: presses, drags and releases become clicks and double clicks on hotspots."""

from retrogames.contract.sheet import Area, Hotspot
from retrogames.contract.view import Action

DOUBLE_CLICK = 0.5


class Pointer:
    def __init__(self) -> None:
        self._pressed: Hotspot | None = None
        self._inside = False
        self._second = False
        self._clicked: Hotspot | None = None
        self._since_click = 0.0

    @property
    def held(self) -> Area | None:
        return self._pressed.area if self._pressed and self._inside else None

    def advance(self, seconds: float) -> None:
        self._since_click += seconds

    def forget(self) -> None:
        """What was pressed may have gone: a key or a resize has changed the screen."""
        self._pressed = self._clicked = None

    def press(self, spot: Hotspot | None, x: int, y: int) -> None:
        # The first click's hotspot counts, since that click may have opened a menu over it.
        first, self._clicked = self._clicked, None
        self._second = bool(first and first.holds(x, y) and self._since_click <= DOUBLE_CLICK)
        self._pressed = first if self._second else spot
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        if spot := self._pressed:
            self._inside = spot.holds(x, y)
            if spot.drag:
                spot.drag(x - spot.origin[0], y - spot.origin[1])

    def release(self, x: int, y: int) -> Action | None:
        spot, self._pressed = self._pressed, None
        if spot is None or not spot.holds(x, y):
            return None
        if self._second:
            return spot.double
        if spot.double:
            self._clicked, self._since_click = spot, 0.0
        return spot.click
