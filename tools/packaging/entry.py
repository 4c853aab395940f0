"""What the packaged app runs."""

import os
import sys
from collections.abc import MutableMapping

from builder.cli.main import main


def hide_bundle(environment: MutableMapping[str, str]) -> None:
    """A browser or file manager that we start must not load our libraries in place of its own.

    The loader has read the path already, so this process keeps them.
    """
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that each worker sets the path anew


if __name__ == "__main__":
    if sys.platform == "linux":
        hide_bundle(os.environ)
    main()
