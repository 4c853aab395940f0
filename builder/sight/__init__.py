"""The ray caster, the exact verdict and close calls.

Importing this package replaces the public function `builder.sight`, so the package answers to a
call as that function does.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any


class _Callable(ModuleType):
    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return import_module("builder.api").sight(*arguments, **options)

    @property
    def __wrapped__(self) -> Any:
        """Gives `help` and `inspect` the function's signature."""
        return import_module("builder.api").sight


sys.modules[__name__].__class__ = _Callable
