"""Making a page's HTML name one version of its files, and every module that it will import.

Every URL becomes relative, so that the page also works under a proxy's sub-path.
"""

import posixpath
import re
from functools import lru_cache

from mia_api.web.assets import Asset
from mia_api.web.static_files import Build

_REFERENCE = re.compile(r'\b(href|src)="/([^"]+)"')
_SCRIPT = re.compile(r'<script type="module" src="/([^"]+)"')
# An import that this misses still works. The browser only learns of it later.
_IMPORT = re.compile(r'^(?:import|export)\s(?:[\w\s,*${}]+\sfrom\s)?"(\.[^"]+)"', re.MULTILINE)


@lru_cache(maxsize=8)
def link_page(name: str, own: Build, shared: Build, root: str) -> Asset:
    """`root` leads from the page's own URL to the service's."""
    html = own.files[name].content.decode()
    scripts = _SCRIPT.findall(html)
    # Without these, each level of imports would cost a round trip.
    preloads = "".join(
        f'  <link rel="modulepreload" href="/{module}">\n  '
        for module in _with_imports(scripts, own)
        if module not in scripts
    )
    html = html.replace("</head>", f"{preloads}</head>")
    urls = {file: each.url(file) for each in (own, shared) for file in each.files}

    def link(found: re.Match[str]) -> str:
        attribute, path = found.groups()
        url = urls.get(path, f"/{path}")
        return f'{attribute}="{root}{url}"'

    html = _REFERENCE.sub(link, html)
    return Asset(html.encode(), "text/html; charset=utf-8")


def _with_imports(scripts: list[str], build: Build) -> list[str]:
    modules = [script for script in scripts if script in build.files]
    for module in modules:  # The list grows as it is read.
        for relative in _IMPORT.findall(build.files[module].content.decode(errors="replace")):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if name in build.files and name not in modules:
                modules.append(name)
    return modules
