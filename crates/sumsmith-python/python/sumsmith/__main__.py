"""The `sumsmith` command."""

import signal
import sys

from . import _native


def main() -> int:
    # The command has its own ways of ending tidily, and Python's handler would never get a turn.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["sumsmith", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
