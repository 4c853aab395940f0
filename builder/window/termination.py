"""Puts unsaved work somewhere safe when the system or a terminal tells the program to end."""

import signal
import socket
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")  # Windows lacks the last


def rescue_on_termination(parent: QObject, rescue: Callable[[], object]) -> None:
    """The signal then ends the program as usual. A second one does not wait for the rescue.

    Python runs no handler while Qt waits, and might run one halfway through an edit. So the
    signal's number goes through a socket, which Qt reads between two events.
    """
    reader, writer = socket.socketpair()
    writer.setblocking(False)

    def end() -> None:
        number = reader.recv(1)[0]
        try:
            rescue()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    signal.set_wakeup_fd(writer.detach())
    for number in (getattr(signal, name) for name in _NAMES if hasattr(signal, name)):
        if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:  # as by nohup
            signal.signal(number, lambda heard, _: signal.signal(heard, signal.SIG_DFL))
    QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, parent).activated.connect(end)
