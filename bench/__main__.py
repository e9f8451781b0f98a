"""Runs the topics named on the command line, or all of them.

The exit status is 1 if a target was missed or a topic failed, and 2 for an unknown topic.
"""

import importlib
import pkgutil
import resource
import sys
import time
import traceback
from pathlib import Path

from bench.support.report import Row


def find_topics() -> list[str]:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return sorted(each.name for each in modules if each.name not in ("__main__", "support"))


def run_topic(name: str) -> bool:
    """Prints the topic's rows as they come and then its time, and tells whether all went well."""
    print(f"\n{name}", flush=True)
    started = time.monotonic()
    rows: list[Row] = []
    try:
        for row in importlib.import_module(f"bench.{name}").measure():
            print(row, flush=True)
            rows.append(row)
    except Exception:  # The other topics' figures are still worth having.
        traceback.print_exc()
        return False
    finally:
        print(f"  {name} took {time.monotonic() - started:.0f} s", flush=True)
    return all(row.met for row in rows)


def main(wanted: list[str]) -> int:
    topics = find_topics()
    for name in wanted:
        if name not in topics:
            print(f"There is no topic {name}. Choose from: {' '.join(topics)}", file=sys.stderr)
            return 2

    # Many shells allow 1,024 descriptors, too few for these clients.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    print(Row("work", "measured", "target").columns())
    failed = [name for name in wanted or topics if not run_topic(name)]
    print(f"\nMISSED or failed: {' '.join(failed)}" if failed else "\nEvery target was met.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
