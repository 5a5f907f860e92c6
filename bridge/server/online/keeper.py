"""Run a command until standard input ends: ``python keeper.py COMMAND…``.

The service holds the other end of that pipe, and the system closes it however the service dies. So no
tunnel outlives the service, even after a kill. This file uses the standard library alone.
"""

import os
import signal
import subprocess
import sys
import threading
import time

_PARTING_SECONDS = 3
_PR_SET_PDEATHSIG = 1


def _die_with_keeper() -> None:
    """Linux can also cover the case in which the keeper is killed too."""
    import ctypes

    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, 9)


def main(command: list[str]) -> int:
    try:
        child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            preexec_fn=_die_with_keeper if sys.platform == "linux" else None,
        )
    except OSError as error:
        print(error)
        return 1

    def end_with_input() -> None:
        os.read(0, 1)
        child.terminate()
        time.sleep(_PARTING_SECONDS)
        child.kill()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    threading.Thread(target=end_with_input, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
