"""`mazeway check`: the check runs in a child process, which a program may hang or crash."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from tempfile import TemporaryDirectory

from mazeway.checker.child import SOURCE_FILE, TRACE_FILE, read_report
from mazeway.checker.discovery import FILENAME, Entry, choose_entry, parse
from mazeway.checker.report import Finding, Report
from mazeway.checker.wording import report_text
from mazeway.messages import MazeError, Message

_MAX_SECONDS = 30
"""The child stops itself long before this, unless the program has disarmed it."""


def check_file(path: Path, function: str | None = None, language: str = "en") -> int:
    """Print the report, and return the exit status: 0 if the program passed, else 1."""
    source = _read(path)
    entry = choose_entry(parse(source), function)
    report = _check_apart(source, entry, path.resolve().parent)
    print(report_text(report, language))
    return 0 if report.passed else 1


def _read(path: Path) -> str:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise MazeError("check_unreadable", path=str(path), reason=error.strerror) from None
    try:
        return decode_source(content)
    except (SyntaxError, UnicodeError):
        # What editors on Chinese Windows save. Elsewhere it garbles only comments and strings.
        return content.decode("gb18030", errors="replace")


def _check_apart(source: str, entry: Entry, home: Path) -> Report:
    search_path = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, search_path)),
        "PYTHONHASHSEED": "0",
        "PYTHONDONTWRITEBYTECODE": "1",
        "MPLBACKEND": "agg",  # A plot opens no window to wait on.
        "OPENBLAS_NUM_THREADS": "1",  # NumPy's threads would reserve the child's whole memory.
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / SOURCE_FILE).write_bytes(source.encode())
        (folder / TRACE_FILE).touch()
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(
                [sys.executable, "-P", "-m", "mazeway.checker.child", name, entry.name, home],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                timeout=_MAX_SECONDS,
                check=False,
            )
        trace = (folder / TRACE_FILE).read_text(encoding="utf-8", errors="replace")
        return read_report(folder) or Report(entry.name, entry.role, False, (_last_words(trace),))


def _last_words(trace: str) -> Finding:
    """What `faulthandler` wrote as the child went down, innermost call first."""
    place = re.search(rf'"{FILENAME}", line (\d+)', trace)
    code = "check_stuck" if trace.startswith("Timeout") else "check_crashed"
    return Finding("failure", Message(code), int(place[1]) if place else None)
