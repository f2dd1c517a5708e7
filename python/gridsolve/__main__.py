"""The gridsolve command."""

import signal
import sys

from . import _native


def main() -> None:
    """Run the command on this process's arguments, and exit with its status."""
    # The command has handlers of its own, and Python's would wait for it to return.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.command(["gridsolve", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
