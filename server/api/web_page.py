"""Prepares the playable page's files so that a browser loads them quickly and caches them safely.

Each file is served under `/web/<version>/`, where the version is a hash of all the files. The
content of such a URL never changes, so a browser can cache it for good, and it cannot mix the
modules of two releases. Only the HTML, which names the version, has to be revalidated.

The files are read once, when the server starts. Replacing them on disk therefore cannot change
what a running server sends under its version.
"""

import gzip
import json
import mimetypes
import posixpath
import re
from base64 import b64encode
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

WEB = Path(__file__).parents[1] / "web"

_IMPORT = re.compile(r'^(?:import |(?:import|export) [^;"]*\bfrom )"(\.[^"]+)"', re.MULTILINE)
_STYLE_SHEET = re.compile(r' *<link rel="stylesheet" href="/web/([^"]+)">\n')
_START_SCRIPT = '<script src="/web/start.js"></script>'


class WebFile:
    """The body of a response, which is compressed the first time that a browser asks for that."""

    def __init__(self, name: str, content: bytes) -> None:
        self.content = content
        self.mimetype = mimetypes.guess_type(name)[0] or "application/octet-stream"

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class WebPage:
    """The files in `folder` as they are now, and the HTML that loads them.

    The style sheets and start.js are put inside the HTML, so that one request is enough to show
    the loading state, or to say that the rest could not be loaded.
    """

    def __init__(self, folder: Path) -> None:
        self.files = _read_files(folder)
        self.version = _version_of(self.files)
        self._template = self._text_of("index.html")
        del self.files["index.html"]
        self._styles = "".join(map(self._text_of, _STYLE_SHEET.findall(self._template)))
        self._script = self._text_of("start.js")
        self.imports = {name: self._imports_of(name) for name in self.files if name.endswith(".js")}

    @cached_property
    def policy(self) -> str:
        """The Content Security Policy, which allows the inline style and script by their hashes."""
        return (
            f"default-src 'none'; script-src 'self' {_hash_source(self._script)}; "
            f"style-src {_hash_source(self._styles)}; img-src 'self'; connect-src 'self'; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            "require-trusted-types-for 'script'"
        )

    def html(self, prefix: str) -> WebFile:
        """Return the page's HTML for a site that is served under the path `prefix`."""
        before, after = _STYLE_SHEET.sub("", self._template).split(_START_SCRIPT)
        parts = [
            self._with_full_paths(before + self._loading_hints(), prefix),
            f"<style>{self._styles}</style><script>{self._script}</script>",
            self._with_full_paths(after, prefix),
        ]
        return WebFile("index.html", "".join(parts).encode())

    def needed_by(self, module: str) -> list[str]:
        """Return `module` and every module that it imports, directly or not."""
        found = [module]
        for name in found:
            found += [each for each in self.imports.get(name, []) if each not in found]
        return found

    def _loading_hints(self) -> str:
        """Return the markup that lets a browser ask for all of a screen's modules at once.

        The server is not told which screen is being opened, because that is in the URL's fragment.
        So start.js applies home's preloads, and ui/modules.js uses the imports for other screens.
        """
        always = self.needed_by("main.js")
        for_home = [name for name in self.needed_by("screens/home.js") if name not in always]
        imports = json.dumps(self.imports, separators=(",", ":"))
        return (
            f'{_preloads(always)}<template id="home-preloads">{_preloads(for_home)}</template>'
            f'<script type="application/json" id="imports">{imports}</script>'
        )

    def _with_full_paths(self, html: str, prefix: str) -> str:
        return html.replace('="/web/', f'="/web/{self.version}/').replace('="/', f'="{prefix}/')

    def _imports_of(self, module: str) -> list[str]:
        folder = posixpath.dirname(module)
        paths = _IMPORT.findall(self._text_of(module))
        return sorted({posixpath.normpath(posixpath.join(folder, path)) for path in paths})

    def _text_of(self, name: str) -> str:
        # A browser hashes inline text after it has turned CRLF into LF.
        return self.files[name].content.decode().replace("\r\n", "\n")


@cache
def installed_page() -> WebPage:
    """Return the page that is installed with this package."""
    return WebPage(WEB)


def _read_files(folder: Path) -> dict[str, WebFile]:
    """Read every file but the hidden ones, such as an editor's swap files."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("[!.]*")}
    return {
        name: WebFile(name, path.read_bytes())
        for name, path in sorted(paths.items())
        if path.is_file()
    }


def _version_of(files: dict[str, WebFile]) -> str:
    digest = sha256()
    for name, file in files.items():
        digest.update(f"{name}\0{len(file.content)}\0".encode() + file.content)
    return digest.hexdigest()[:12]


def _preloads(modules: list[str]) -> str:
    return "".join(f'<link rel="modulepreload" href="/web/{name}">' for name in modules)


def _hash_source(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
