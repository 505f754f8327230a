"""The licences of everything that the site carries."""

import json

from building.environment import NODE_MODULES, ROOT

_PYODIDE = """Pyodide {version}
Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Source: https://github.com/pyodide/pyodide/tree/{version}
It includes CPython, under the Python Software Foundation License:
https://docs.python.org/3/license.html
In stdlib.zip, the standard library is compiled to bytecode and unused modules are left out.
"""
_IN_THE_EDITOR = ("@codemirror/", "@lezer/", "@marijn/", "crelt", "style-mod", "w3c-keyname")


def notices() -> str:
    packages = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    parts = [
        "Mazeway\n" + (ROOT / "LICENSE").read_text(encoding="utf-8"),
        _PYODIDE.format(version=packages["node_modules/pyodide"]["version"]),
    ]
    for path, package in packages.items():
        name = path.removeprefix("node_modules/")
        if name.startswith(_IN_THE_EDITOR):
            licence = (NODE_MODULES / name / "LICENSE").read_text(encoding="utf-8")
            parts.append(f"{name} {package['version']}\n{licence}")
    return f"\n{'-' * 72}\n\n".join(parts)
