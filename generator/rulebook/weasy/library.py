"""Imports WeasyPrint, and gives it the little that it may load."""

import ctypes.util
import io
import os
import sys
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from functools import cache, partial
from pathlib import Path
from types import ModuleType

from generator.rulebook.weasy.rounds import one_round
from generator.source.diagnostics import Problem, Unavailable

_INSTALL = {
    "linux": "sudo sh -c 'apt-get update && apt-get install -y libpango-1.0-0 libpangoft2-1.0-0'"
    " (Fedora: sudo dnf install pango)",
    "darwin": "run scripts/punchboard from a checkout, which brings it; or"
    ' brew install pango && export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    "win32": "run scripts\\punchboard from a checkout, which brings it; or in MSYS2, run"
    " pacman -S mingw-w64-ucrt-x86_64-pango, and set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin folder",
}
NO_FILES = 'a style sheet loads no files; use the rulebook\'s "page" layout, or "fonts:"'


@cache
def weasyprint() -> ModuleType:
    """Gives the library, or raises Unavailable."""
    from_conda = Path(sys.prefix, "Library", "bin")
    if (from_conda / "pango-1.0-0.dll").exists():
        os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", str(from_conda))
    try:
        # It prints advice of its own before it fails, and warns of libraries that it can do without.
        with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"), _no_search_for_libraries():
            import weasyprint
    except (OSError, ImportError) as failure:
        hint = f"{_INSTALL.get(sys.platform, _INSTALL['linux'])}; sheets build without it"
        raise Unavailable(Problem(None, "the rulebook needs the Pango library, which is missing", hint)) from failure
    weasyprint.layout.make_all_pages = partial(one_round, weasyprint.layout.make_all_pages)
    module: ModuleType = weasyprint
    return module


@contextmanager
def _no_search_for_libraries() -> Iterator[None]:
    """Halves the import on Linux, where the loader finds Pango by itself.

    WeasyPrint tries other systems' names first, and for each of those Python would run ldconfig, gcc and ld.
    """
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def fetcher_of(files: Mapping[str, bytes]) -> object:
    """Gives WeasyPrint a way to load these files, by their address, and no others."""
    urls = weasyprint().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[name-defined,misc]
        def fetch(self, url: str, headers: object = None) -> object:
            if url not in files:
                raise ValueError(NO_FILES)
            return urls.URLFetcherResponse(url, files[url], {})

    return Fetcher()
