"""Work for the tests of worker processes, which must be able to import it."""

import ctypes
import os
import random
import sys
from threading import Event

from builder.support.errors import HexsightError


def square(number, tell):
    tell(-number)
    return number * number


def roll(seed, tell):
    return random.Random(seed).random()


def obey(order, tell):
    if order == "refuse":
        raise HexsightError("no such luck.")
    if order == "divide":
        return 1 / 0
    if order == "die":
        os._exit(3)
    if order.startswith("wait"):
        tell(os.getpid())
        Event().wait()
    if order == "spin":
        tell(os.getpid())
        while True:
            pass
    if order == "hold the interpreter":
        tell(os.getpid())
        ctypes.PyDLL(None).pause()
    return os.getpid()


def never_end(_, tell):
    tell(0.5)
    Event().wait()


def import_and_list(module, tell):
    __import__(module)
    return {name.partition(".")[0] for name in sys.modules}
