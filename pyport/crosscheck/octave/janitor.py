"""Run as a process of its own: when its input ends, kill Octave and delete its folder.

The input is a pipe from Python, so it also ends when Python is killed.
"""

import contextlib
import os
import shutil
import signal
import sys
import time


def clean_up(folder: str, pid: int | None) -> None:
    with contextlib.suppress(OSError):
        if pid and sys.platform == "win32":
            os.kill(pid, signal.SIGTERM)
        elif pid:
            os.killpg(pid, signal.SIGKILL)  # with whatever the .m code started
    for _ in range(100):  # a dying Octave may still hold or write a file
        shutil.rmtree(folder, ignore_errors=True)
        if not os.path.exists(folder):
            return
        time.sleep(0.02)


if __name__ == "__main__":
    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, signal.SIG_IGN)
    octave_pid = sys.stdin.readline()
    sys.stdin.read(1)
    clean_up(sys.argv[1], int(octave_pid) if octave_pid else None)
