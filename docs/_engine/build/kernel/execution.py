"""The two steps that jupyter_config.py adds to nbconvert, which mkdocs-jupyter calls."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any, ClassVar

from nbconvert.preprocessors import ExecutePreprocessor
from nbformat import v4

from ...authoring.markup import data_script


class ExecuteInCopy(ExecutePreprocessor):  # type: ignore[misc]
    """Runs a notebook in a temporary copy of its folder, so that what it writes is not kept."""

    folder: ClassVar[Path]

    def preprocess(self, nb: Any, resources: Any = None, km: Any = None) -> Any:
        with tempfile.TemporaryDirectory() as copy:
            ignored = shutil.ignore_patterns("_engine", "__pycache__")
            shutil.copytree(self.folder, copy, ignore=ignored, dirs_exist_ok=True)
            resources["metadata"]["path"] = copy
            return super().preprocess(nb, resources, km)


def as_json(notebook: Any, resources: Any) -> tuple[Any, Any]:
    """The HTML will hold only the outputs of the code cells, as JSON."""
    outputs = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
    html = f'<div id="cell-outputs">{data_script(json.dumps(outputs))}</div>'
    notebook.cells = [
        v4.new_code_cell(outputs=[v4.new_output("display_data", {"text/html": html})])
    ]
    return notebook, resources
