"""What a topic gives back: rows of figures, or a failure."""

import math
from dataclasses import dataclass


class Failure(Exception):
    """The work was not done as meant, so its figures would say nothing."""


@dataclass(frozen=True)
class Row:
    """One figure. Without a target it only informs."""

    work: str
    measured: str
    target: str = ""
    met: bool = True

    def columns(self) -> str:
        return f"  {self.work:<48} {self.measured:<32} {self.target:<20}"

    def __str__(self) -> str:
        verdict = "" if not self.target else "met" if self.met else "MISSED"
        return f"{self.columns()} {verdict}".rstrip()


def at_most(work: str, value: float, limit: float, unit: str) -> Row:
    return Row(work, f"{value:,.1f} {unit}", f"at most {limit:,g} {unit}", value <= limit)


def ratio_under(work: str, microseconds: float, peer: float, limit: float) -> Row:
    return Row(work, f"{microseconds:.0f} µs / {peer:.0f} µs = {microseconds / peer:.2f}",
               f"under {limit}", microseconds < limit * peer)


def percentile(samples: list[float], percent: float) -> float:
    """The least sample that `percent` of them do not exceed."""
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]
