"""Build, serve or test Mazeway. It needs Python and Node, and sets up all else by itself."""

import argparse
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Mazeway needs Python 3.11 or later.")
sys.path.insert(0, str(Path(__file__).parent / "py"))

from building import checks, environment, server, site


def main() -> None:
    parser = argparse.ArgumentParser(description=f"{__doc__} With no command, it writes dist/.")
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build, then serve on localhost")
    serve.add_argument("--port", type=int, default=8000)
    commands.add_parser("test", help="lint, type-check and test; other arguments go to pytest")
    commands.add_parser("bench", help="run Mazeway beside its peers; other arguments pick parts")
    args, rest = parser.parse_known_args()
    if rest and args.command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")

    site.build()
    if args.command == "serve":
        server.serve(environment.DIST, args.port)
    elif args.command == "test":
        checks.test(rest)
    elif args.command == "bench":
        checks.bench(rest)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Failed: {' '.join(map(str, failure.cmd))}")
    except KeyboardInterrupt:
        sys.exit(130)
