"""For a plugin's own tests: the pilot that drives the real desktop, and `retrogames check`."""

from retrogames.testing.checks import check
from retrogames.testing.pilot import Pilot
from retrogames.testing.problem import Problem

__all__ = ["Pilot", "Problem", "check"]
