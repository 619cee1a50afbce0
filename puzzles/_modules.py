"""Discover a package's modules, so that a new puzzle needs no registration."""

import pkgutil
from importlib import import_module


def import_public(package: str, *skipped: str) -> list[str]:
    """Import each module of `package` that has no leading underscore, and return their names."""
    found = (module.name for module in pkgutil.iter_modules(import_module(package).__path__))
    names = sorted(name for name in found if not name.startswith("_") and name not in skipped)
    for name in names:
        import_module(f"{package}.{name}")
    return names
