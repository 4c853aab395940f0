"""A window for the benchmarks that need one: on a virtual screen if there is Xvfb, else on none."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile

from builder.window.preflight import require_window


def use_virtual_screen() -> None:
    """Call before Qt starts. It also keeps the window away from the user's own settings."""
    home = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    os.environ["HEXSIGHT_HOME"] = home
    if not shutil.which("Xvfb"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        return
    command = ["Xvfb", "-displayfd", "1", "-terminate", "-screen", "0", "1920x1080x24"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    os.environ |= {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}
    require_window()  # its connection keeps the server up until this process ends


def open_window():
    from PySide6.QtWidgets import QApplication

    from builder.window.app import prepare
    from builder.window.main_window import MainWindow

    prepare(QApplication(sys.argv[:1]))
    window = MainWindow()
    window.show()
    return window


def pump(seconds: float) -> None:
    """Run the event loop, which sleeps when it has nothing to do."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()
