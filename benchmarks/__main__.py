import argparse
import os
import platform

from benchmarks import generating, page, scale, solving

PARTS = {"generate": generating.rows, "solve": solving.rows, "scale": scale.rows, "page": page.rows}

parser = argparse.ArgumentParser(prog="build.py bench", description="Print a Markdown table.")
parser.add_argument("parts", nargs="*", help=f"some of: {', '.join(PARTS)}")
chosen = parser.parse_args().parts or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
print("| Work | Mazeway | Beside | Result | Target |\n|---|---|---|---|---|")
for part in chosen:
    for row in PARTS[part]():
        print(row, flush=True)
