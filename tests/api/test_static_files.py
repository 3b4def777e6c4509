"""The pages' files and the contract: their compression, their versions, and who may keep them."""

import gzip
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from subprocess import run
from urllib.parse import urljoin

import brotli
import pytest

from mia_api.web import assets, pages
from mia_api.web.linking import link_page
from mia_api.web.static_files import DOCS, PLAY, RETRY, FileSet
from tests.support.api import code

DECOMPRESS = {"br": brotli.decompress, "gzip": gzip.decompress, None: bytes}
PATHS = [
    "/play",
    "/play/languages/de.json",
    "/mia-client/index.js",
    "/docs/swagger-ui.css",
    "/openapi.json",
    "/static/{version}/play/main.js",
]


@pytest.fixture
def client(api):
    """Unlike httpx, it neither asks for compression nor undoes it."""
    return api.app.test_client()


@pytest.fixture(params=PATHS)
def path(request):
    return request.param.format(version=PLAY.current().version)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """It is served as /play."""
    (tmp_path / "index.html").write_text('<head><script type="module" src="/play/a.js"></head>')
    (tmp_path / "a.js").write_text("// one")
    files = FileSet({"play": tmp_path})
    monkeypatch.setattr(pages, "PLAY", files)
    monkeypatch.setattr(pages, "_FILE_SETS", {"play": files})
    return tmp_path


def references(html):
    return re.findall(r'<(?:link|script|img)\b[^>]* (?:href|src)="([^"]+)"', html)


def find_files(html, page="/play"):
    """The paths that the page asks for."""
    return [urljoin(page, reference) for reference in references(html)]


def test_a_client_gets_the_same_bytes_in_an_encoding_that_it_accepts(client, path):
    plain = client.get(path)
    assert (plain.status_code, plain.content_encoding) == (200, None)
    for accepted, expected in {
        "gzip, deflate, br, zstd": "br",
        "gzip, deflate": "gzip",
        "br;q=0, GZIP": "gzip",
        "br;q=0.1, gzip;q=0.5": "gzip",
        "gzip;q=0.5, identity": None,
        "gzip;q=0": None,
        "zstd": None,
        "": None,
        ";;q=,é": None,
    }.items():
        got, head = (
            client.open(path, method=method, headers={"Accept-Encoding": accepted})
            for method in ("GET", "HEAD")
        )
        assert got.content_encoding == head.content_encoding == expected, accepted
        assert DECOMPRESS[expected](got.data) == plain.data
        assert (head.data, head.content_length) == (b"", len(got.data))
        assert "Accept-Encoding" in got.vary


def test_a_tag_stands_for_one_encoding(client, path):
    zipped = {"Accept-Encoding": "gzip"}
    first = client.get(path, headers=zipped)
    has_it = {"If-None-Match": first.headers["ETag"]}
    again = client.get(path, headers=zipped | has_it)
    assert (again.status_code, again.data) == (304, b"")
    for name in ("ETag", "Vary", "Cache-Control"):
        assert again.headers[name] == first.headers[name]
    assert client.get(path, headers=has_it).status_code == 200


def test_a_cache_also_tells_named_origins_apart(own_api):
    api = own_api(cors_origins=("https://a.example", "https://b.example"))
    response = api.request("GET", "/mia-client/index.js", headers={"Origin": "https://a.example"})
    assert set(response.headers["Vary"].split(", ")) == {"Accept-Encoding", "Origin"}


def test_no_response_of_the_api_is_compressed(api):
    api.http.headers["Accept-Encoding"] = "br, gzip"
    created = api.post("/v1/games", {"players": [{"name": "Ann"}] + [{"bot": "easy"}] * 9})
    table = api.create()
    responses = [created, table.post(1, "roll"), table.post(2, "roll"), table.get(1)]
    ended = table.remove(2, 2)
    responses += [ended, table.get(1, "events"), table.get(1, "stream")]
    responses += map(api.get, ["/v1/games", "/v1/presets", "/metrics"])
    assert [each.url for each in responses if "Content-Encoding" in each.headers] == []
    assert api.get("/play").headers["Content-Encoding"] == "br"


def test_a_file_is_compressed_once_however_it_is_asked_for(api, folder, monkeypatch):
    done = []
    compress = assets._compress  # noqa: SLF001
    monkeypatch.setattr(assets, "_compress", lambda *args: done.append(args) or compress(*args))
    script = find_files(api.app.test_client().get("/play").text)[0]
    assert done == []

    def ask(number):
        url = f"{(script, '/play/a.js')[number % 2]}?{number}"
        headers = {"Accept-Encoding": f"gzip, other{number}"}
        return api.app.test_client().get(url, headers=headers).content_encoding

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(ask, range(12))) == {"gzip"}
    assert done == [("gzip", b"// one")]


COMPRESS_BESIDE_A_REQUEST = """
from gevent import monkey
monkey.patch_all()
import gevent
from mia_api.web import assets

gate = monkey.get_original("_thread", "allocate_lock")()
gate.acquire()
assets._COMPRESSORS["gzip"] = lambda content: gate.acquire(timeout=20)
gevent.spawn(gate.release)
print(assets._compress("gzip", b""))
"""


def test_a_worker_does_other_work_while_it_compresses():
    done = run([sys.executable, "-c", COMPRESS_BESIDE_A_REQUEST], capture_output=True, text=True)
    assert done.stdout == "True\n", done.stderr


@pytest.mark.parametrize("page", ["/play", "/play/index.html", "/docs"])
def test_a_page_is_checked_at_each_visit_and_its_files_never_are(client, page):
    response = client.get(page)
    assert response.headers["Cache-Control"] == "no-cache"
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
    files = set(find_files(response.text, page)) - {"/v1/presets", "/openapi.json"}
    assert len(files) >= 5
    for url in files:
        headers = client.get(url).headers
        assert headers["Cache-Control"] == "max-age=31536000, immutable", url
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Expose-Headers" not in headers


def test_no_script_or_style_names_a_file_by_a_path_without_a_version():
    absolute = re.compile(rb"""(?:["'`]|url\()/(?:play|docs|mia-client)/""")
    files = PLAY.current().files | DOCS.current().files
    code_files = [name for name in files if re.fullmatch(r"(?!docs/swagger).*\.(js|css)", name)]
    assert [name for name in code_files if absolute.search(files[name].content)] == []


def test_a_version_never_serves_other_content(api, folder):
    [old] = find_files(api.get("/play").text)
    (folder / "a.js").write_text("// two")
    assert api.get(old).text == "// one"
    [new] = find_files(api.get("/play").text)
    assert api.get(new).text == api.get("/play/a.js").text == "// two"
    gone = api.get(old)
    assert (code(gone), gone.headers["Cache-Control"]) == ("not_found", "no-store")


def test_a_worker_finds_the_version_that_another_has_seen_first(folder):
    one, other = FileSet({"play": folder}), FileSet({"play": folder})
    other.current()
    (folder / "a.js").write_text("// edited")
    assert other.at(one.current().version).files["play/a.js"].content == b"// edited"


def test_a_version_comes_from_names_and_content_alone(folder):
    def version():
        return FileSet({"play": folder}).current().version

    first = version()
    (folder / "a.js").write_text("// one")
    (folder / ".a.js.swp").touch()
    (folder / "a.js~").touch()
    assert version() == first
    (folder / "a.js").rename(folder / "b.js")
    assert version() != first


def test_the_libraries_count_towards_the_versions_of_their_pages():
    assert "mia-client/transport.js" in PLAY.current().files
    assert "docs/swagger-ui-bundle.js" in DOCS.current().files


@pytest.mark.parametrize(
    "name", ["play/none.js", "play/index.html", "play/../../pages.py", "docs/start.js", "%00", "x"]
)
def test_a_version_has_only_its_own_files(client, name):
    assert client.get(f"/static/{PLAY.current().version}/{name}").status_code == 404


def test_a_page_preloads_what_its_script_imports_at_any_depth(folder):
    (folder / "more").mkdir()
    for name, source in {
        "a.js": 'import {\n  b,\n} from "./more/b.js";\nimport "./typo.js";\nimport("./later.js");',
        "more/b.js": 'export * from "../c.js";\n/** @import { T } from "../later.js" */',
        "c.js": 'import "./a.js";\nimport * as d from "./d.js";',
        "d.js": "",
        "later.js": "",
    }.items():
        (folder / name).write_text(source)
    snapshot = FileSet({"play": folder}).current()
    html = link_page("play/index.html", snapshot, RETRY.current(), ".").content.decode()
    expected = ["a.js", "more/b.js", "c.js", "d.js"]
    assert find_files(html) == [snapshot.url(f"play/{name}") for name in expected]
