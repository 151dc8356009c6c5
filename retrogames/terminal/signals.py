"""What happens to the program from outside, on any system."""

GRACE = 0.5  # Seconds in which to finish a move and its save, before the game counts as hung.


class Interrupted(BaseException):
    """The program must end. It is not an Exception, so that no plugin catches it by accident."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


class Signals:
    """Noted as they come, and acted on at a safe moment."""

    ending = 0  # The first signal that asked for the end.
    disturbed = False  # The screen has changed size, or someone else has had it.
    resumed = False  # The program was stopped, and goes on.

    def check(self) -> None:
        if self.ending:
            raise Interrupted(self.ending)
