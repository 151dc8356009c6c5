"""The mouse: presses, drags and releases become the actions of hotspots."""

from retrogames.display.events import Button
from retrogames.display.frame import Action, Hotspot, Press

DOUBLE_CLICK = 0.5


class Pointer:
    """Each method returns the action that the gesture calls for, or None."""

    def __init__(self) -> None:
        self._spot: Hotspot | None = None  # Pressed, and not yet released.
        self._button: Button = "left"
        self._start = self._now = (0, 0)
        self._second = False
        self._clicked: Hotspot | None = None
        self._since_click = 0.0

    @property
    def press(self) -> Press | None:
        return Press(*self._now, self._button, self._spot.area) if self._spot else None

    def advance(self, seconds: float) -> None:
        self._since_click += seconds

    def cancel(self) -> None:
        """A key or a resize has changed the screen: what is dragged drops where it was taken."""
        spot, self._spot, self._clicked = self._spot, None, None
        if spot and spot.release and self._button == "left":
            spot.release(self._start[0] - spot.origin[0], self._start[1] - spot.origin[1], "left")

    def down(self, spot: Hotspot | None, x: int, y: int, button: Button) -> Action | None:
        if self._spot and {button, self._button} == {"left", "right"}:
            pressed = self._spot
            self.cancel()
            self._spot, self._button = pressed, "middle"  # Both at once, as on a two-button mouse.
            return None
        # The first click's hotspot counts, since that click may have opened a menu over it.
        first, near = self._clicked, abs(x - self._start[0]) <= 1 and y == self._start[1]
        self.cancel()
        again = near and button == "left" and self._since_click <= DOUBLE_CLICK
        self._second = bool(again and first and first.holds(x, y))
        self._spot, self._button, self._start = first if self._second else spot, button, (x, y)
        return self.drag(x, y)

    def drag(self, x: int, y: int) -> Action | None:
        spot, self._now = self._spot, (x, y)
        if spot and spot.drag and self._button == "left":
            return spot.drag(x - spot.origin[0], y - spot.origin[1])
        return None

    def up(self, x: int, y: int) -> Action | None:
        spot, self._spot = self._spot, None
        if spot is None:
            return None
        if spot.release:
            action = spot.release(x - spot.origin[0], y - spot.origin[1], self._button)
            if action is not None:
                return action
        if self._button != "left" or not spot.holds(x, y):
            return None
        if self._second:
            return spot.double
        if spot.double:
            self._clicked, self._since_click = spot, 0.0
        return spot.click
