"""Measures the latency of the one-file notebook, excluding the libraries that any notebook imports."""

import contextlib
import io
import json
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def time_sources(sources: Iterable[str], namespace: dict[str, Any]) -> float:
    start_time = time.perf_counter()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(AssertionError):
        for source in sources:
            exec(source, namespace)
    return time.perf_counter() - start_time


def main() -> None:
    """Read the setup and the answers as JSON from stdin, and print the seconds of the startup and the slowest check."""
    request, namespace = json.load(sys.stdin), {"__name__": "__main__"}
    cells = json.loads(Path(request["notebook"]).read_bytes())["cells"]
    unpack_source = next("".join(cell["source"]) for cell in cells if "_unpack(" in "".join(cell["source"]))
    time_sources(["import matplotlib.pyplot, numpy, pandas"], namespace)
    startup_seconds = time_sources([unpack_source, "import knnlab"], namespace)
    time_sources([request["setup"]], namespace)
    check_seconds = []
    for wrong_source, check_source, right_source in request["exercises"]:
        time_sources([wrong_source], namespace)
        check_seconds.append(time_sources([check_source], namespace))
        time_sources([right_source], namespace)
    print(startup_seconds, max(check_seconds))


if __name__ == "__main__":
    main()
