"""`mazeway check`: the check runs in a child process, which a program may hang or crash."""

import os
import re
import subprocess
import sys
from importlib.util import decode_source
from pathlib import Path
from tempfile import TemporaryDirectory

from mazeway.checker.child import SOURCE_FILE, TRACE_FILE, read_report
from mazeway.checker.discovery import FILENAME, Entry, choose_entry, parse
from mazeway.checker.report import Finding, Report
from mazeway.checker.wording import report_text
from mazeway.messages import MazeError, Message

_MAX_SECONDS = 20
"""For the program that is slow in every case, though never slow enough to be stopped."""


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
        try:
            subprocess.run(
                [sys.executable, "-P", "-m", "mazeway.checker.child", name, entry.name, home],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                timeout=_MAX_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return _failed(entry, Message("check_no_end"))
        trace = (folder / TRACE_FILE).read_text(encoding="utf-8", errors="replace")
        return read_report(folder) or _post_mortem(entry, trace)


def _post_mortem(entry: Entry, trace: str) -> Report:
    """`trace` is what `faulthandler` wrote as the child went down, innermost call first."""
    place = re.search(rf'"{FILENAME}", line (\d+)', trace)
    code = "check_stuck" if trace.startswith("Timeout") else "check_crashed"
    return _failed(entry, Message(code), int(place[1]) if place else None)


def _failed(entry: Entry, message: Message, line: int | None = None) -> Report:
    return Report(entry.name, entry.role, False, (Finding("failure", message, line),))
