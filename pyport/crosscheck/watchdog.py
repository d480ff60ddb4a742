"""Deadlines for code that blocks, on any thread and any system."""

import os
import threading
import time
from collections.abc import Callable
from types import TracebackType

_TICK = 0.02


class Deadline:
    """Calls `expire` from another thread if the `with` block outlasts `seconds`."""

    def __init__(self, seconds: float, expire: Callable[[], object]) -> None:
        self.expired = False
        self._due = time.monotonic() + seconds
        self._expire = expire

    def __enter__(self) -> "Deadline":
        _watchdog.watch(self)
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        with _watchdog.lock:
            _watchdog.deadlines.discard(self)


class _Watchdog:
    """One thread for all deadlines: a timer thread each would cost as much as a small call."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.lock = threading.Lock()
        self.deadlines: set[Deadline] = set()
        self._running = False

    def watch(self, deadline: Deadline) -> None:
        with self.lock:
            self.deadlines.add(deadline)
            if not self._running:
                self._running = True
                threading.Thread(target=self._run, name="pyport watchdog", daemon=True).start()

    def _run(self) -> None:
        while True:
            time.sleep(_TICK)
            with self.lock:
                if not self.deadlines:
                    self._running = False
                    return
                for deadline in [d for d in self.deadlines if d._due <= time.monotonic()]:
                    self.deadlines.remove(deadline)
                    deadline.expired = True
                    deadline._expire()


_watchdog = _Watchdog()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_watchdog.reset)
