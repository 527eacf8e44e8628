"""Where the templates and static files are."""

import hashlib
from pathlib import Path

import django_htmx

PACKAGE_DIR = Path(__file__).resolve().parent.parent
# A wheel carries both folders inside the package; a checkout has them at its top level.
_ROOT = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
TEMPLATE_DIR = _ROOT / "templates"
STATIC_DIR = _ROOT / "static"


def static_fingerprint() -> str:
    """One hash of all static files. As a folder in their addresses it also covers their relative imports."""
    digest = hashlib.sha256()
    for folder in (STATIC_DIR, Path(django_htmx.__file__).parent / "static"):
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
