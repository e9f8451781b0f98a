"""The released commit, as `make released` builds it, beside the build under test."""

import os
from pathlib import Path

import yaml

from tests.contract.document import METHODS, Operation, resolved
from tests.grader.runner import RUNNER
from tests.support.server import BINARY

FOLDER = Path(os.environ["RELEASED"]).resolve()
OLD_SERVER, NEW_SERVER = FOLDER / "build/puzzled", BINARY
OLD_GRADER, NEW_GRADER = FOLDER / "build/puzzled-grade", RUNNER

SPEC = yaml.safe_load((FOLDER / "openapi.yaml").read_bytes())
OPERATIONS = [Operation(method.upper(), path, item[method])
              for path, item in resolved(SPEC["paths"], SPEC).items()
              for method in METHODS if method in item]


def formats_of(operation):
    return operation.parameters.get("format", {}).get("schema", {}).get("enum", [])
