"""Finding, or getting, the browsers that the tests drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from building.environment import PYTHON, run


class Browser(NamedTuple):
    name: str
    setting: str
    commands: tuple[str, ...]
    debian_package: str

    def installed(self) -> str | None:
        """The program named in the setting or found on PATH. None stands for Playwright's own."""
        if named := os.environ.get(self.setting):
            return shutil.which(named) or sys.exit(f"{self.setting} names no program: {named}")
        return next(filter(None, map(shutil.which, self.commands)), None)


CHROMIUM = Browser(
    "chromium",
    "MAZEWAY_CHROMIUM",
    ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser"),
    "chromium",
)
FIREFOX = Browser("firefox", "MAZEWAY_FIREFOX", ("firefox-esr", "firefox"), "firefox-esr")


def provide(browser: Browser) -> None:
    if browser.installed():
        return
    download: list[str | Path] = [PYTHON, "-m", "playwright", "install", browser.name]
    if subprocess.run(download, check=False).returncode == 0:
        return
    if not install_from_debian(browser.debian_package):
        sys.exit(
            f"The tests need {browser.name}. Install it (on Debian: apt install "
            f"{browser.debian_package}), or set {browser.setting} to the program's path."
        )


def install_from_debian(package: str) -> bool:
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", package)
    return True
