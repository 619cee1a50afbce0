import gc
from importlib.util import find_spec

from hypothesis import settings

gc.set_threshold(50_000)  # or a worker keeps searching its parsed pages for garbage
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("quick")

# The package's tests also run where only the package is installed.
pytest_plugins = ["support.fixtures"] if find_spec("playwright") else []
