"""The project's own virtual environment and Node packages, installed when they change."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST, CACHE, VENV, NODE_MODULES = (
    ROOT / name for name in ("dist", ".cache", ".venv", "node_modules")
)
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def node_tool(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} was not found. Install Node.js 20 or later.")


def digest(files: Iterable[Path]) -> str:
    """A short name for the contents of these files."""
    summary = hashlib.sha256()
    for file in sorted(files):
        summary.update(file.name.encode() + b"\0" + file.read_bytes())
    return summary.hexdigest()[:12]


def files_in(folder: Path) -> list[Path]:
    return sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)


def install_python(group: str) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted, stamp = project["dependency-groups"][group], VENV / f"{group}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == str(wanted):
        return
    print(f"Installing Python packages to {group} with...", flush=True)
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", "--clear", VENV)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted)
    stamp.write_text(str(wanted))


def install_node() -> None:
    wanted, stamp = digest([ROOT / "package-lock.json"]), NODE_MODULES / ".installed"
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing Node packages...", flush=True)
        run(node_tool("npm"), "ci", "--include=dev", "--ignore-scripts", "--loglevel=error")
        stamp.write_text(wanted)
