"""Sums and choices of seconds to wait."""

SOON = 1e-6  # Sums of seconds are never exact.


def soonest(*waits: float | None) -> float | None:
    """None is a wait with no end."""
    return min((max(0.0, wait) for wait in waits if wait is not None), default=None)
