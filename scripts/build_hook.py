"""Hatch runs this before it builds a wheel, so that an installed copy needs neither gettext nor the checkout."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The project is not on the import path while it is being built.
        catalogues = runpy.run_path(str(Path(self.root, "scripts/i18n/catalogues.py")))
        catalogues["compile_catalogues"]()
        if version != "editable":
            build_data["force_include"].update(templates="grimuar/templates", static="grimuar/static")
