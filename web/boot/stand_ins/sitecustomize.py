"""Runs first, and makes the imports that follow cheaper."""

import gc
import zipimport

# Imports make much that lasts and little garbage. The runtime turns this back on after the start.
gc.disable()


def _get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    """The stock method unmarshals a whole module only to learn its name."""
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


zipimport.zipimporter.get_filename = _get_filename
