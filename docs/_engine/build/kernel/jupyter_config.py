"""How the build runs notebooks."""

import os
import tempfile

from _engine.pages.notebook_files import SKIPPED

config = get_config()  # type: ignore[name-defined]  # noqa: F821
config.HTMLExporter.default_preprocessors = [
    "nbconvert.preprocessors.RegexRemovePreprocessor",
    "nbconvert.preprocessors.ClearOutputPreprocessor",
    "_engine.build.kernel.execution.ExecuteInCopy",
    "_engine.build.kernel.execution.as_json",
]
config.RegexRemovePreprocessor.patterns = [SKIPPED]
config.ClearOutputPreprocessor.enabled = True  # nothing that was saved in the file is shown
# Not on ExecutePreprocessor, its subclass, whose settings mkdocs-jupyter replaces with its own.
config.NotebookClient.extra_arguments = [
    "--ext=_engine.build.kernel.extension",
    "--InteractiveShellApp.reraise_ipython_extension_failures=True",
]
config.NotebookClient.shutdown_kernel = "immediate"  # waiting takes half a second
# Talk to kernels through socket files, and not through open ports.
config.KernelManager.transport = "ipc"
config.KernelManager.ip = f"{tempfile.gettempdir()}/puzzles-kernel-{os.getpid()}"
