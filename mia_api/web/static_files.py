"""The files of the browser pages, and the versions that their content gives them."""

import mimetypes
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import flask_swagger_ui
from werkzeug.utils import get_content_type

from mia_api.web.assets import Asset, digest

_STATIC = Path(__file__).parent / "static"
# Inside the package in a wheel, and beside it in a checkout.
_CLIENT_LIBRARY = next(
    folder
    for folder in (_STATIC / "mia-client", Path(__file__).parents[2] / "openapi/clients/js/src")
    if folder.exists()
)
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_OF_SWAGGER_UI = ("swagger-ui-bundle.js", "swagger-ui.css", "favicon-32x32.png")
# Python's own table, because the system's can differ between servers of the same build.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript"}


@dataclass(frozen=True, eq=False)
class Build:
    """Files as they were read. A later edit cannot change what this version serves."""

    version: str
    files: dict[str, Asset]

    def url(self, name: str) -> str:
        return f"/static/{self.version}/{name}"


class FileSet:
    """Files that must match each other, and so share one version.

    `sources` gives the file or the folder for each name. Nothing is read until it is asked for.
    """

    def __init__(self, sources: dict[str, Path]) -> None:
        self._sources = sources
        self._last: tuple[object, Build] | None = None

    def current(self) -> Build:
        """What is on the disk now. It is read again only if a file has changed."""
        paths = dict(sorted(self._list()))
        stats = {name: path.stat() for name, path in paths.items()}
        stamps = {name: (its.st_size, its.st_ctime_ns) for name, its in stats.items()}
        if self._last is None or self._last[0] != stamps:
            self._last = stamps, _read(paths)
        return self._last[1]

    def at(self, version: str) -> Build | None:
        if self._last and self._last[1].version == version:
            return self._last[1]
        # Another worker may have seen an edit that this one has not.
        build = self.current()
        return build if build.version == version else None

    def _list(self) -> Iterator[tuple[str, Path]]:
        for name, source in self._sources.items():
            if source.is_file():
                yield name, source
            elif source.is_dir():
                for path in source.rglob("[!.]*[!~]"):  # An editor's own files are left out.
                    if path.is_file():
                        yield f"{name}/{path.relative_to(source)}", path


def _read(paths: dict[str, Path]) -> Build:
    files = {name: Asset(path.read_bytes(), _content_type(path)) for name, path in paths.items()}
    listing = "".join(f"{file.digest} {name}\n" for name, file in files.items())
    return Build(digest(listing.encode()), files)


def _content_type(path: Path) -> str:
    return get_content_type(_TYPES.get(path.suffix, "application/octet-stream"), "utf-8")


PLAY = FileSet({"play": _STATIC / "play", "mia-client": _CLIENT_LIBRARY})
DOCS = FileSet(
    {"docs": _STATIC / "docs"} | {f"docs/{name}": _SWAGGER_UI / name for name in _OF_SWAGGER_UI}
)
# It has a version of its own, so that a server of another build most likely has it too.
RETRY = FileSet({"retry.js": _STATIC / "retry.js"})
