"""Where the tests find puzzled-grade."""

import os
from pathlib import Path

RUNNER = Path(os.environ.get("PUZZLED_GRADE_BINARY", "build/puzzled-grade")).resolve()
