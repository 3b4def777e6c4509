"""Under a proxy's sub-path, every path that we send leads back to us."""

from urllib.parse import urljoin

import pytest

from tests.api.test_static_files import references
from tests.support.api import ok


def find_paths(client, **options):
    created = client.post("/v1/games", **options)
    missing = client.get("/v1/game", **options).json
    return [
        created.location.removesuffix(created.json["game"]["id"]),
        missing["type"],
        missing["detail"].split()[-4],
        client.get("/problems/none", **options).json["detail"].split()[-3],
    ]


def list_paths_under(prefix):
    return [prefix + path for path in ("/v1/games/", "/problems/not_found", "/docs", "/problems")]


@pytest.mark.parametrize("prefix", ["/mia", "/mia/", "/games/mia-2.0", "/m%C3%A4x", "/", ""])
def test_paths_begin_with_the_proxys_prefix(api, prefix):
    paths = find_paths(api.app.test_client(), headers={"X-Forwarded-Prefix": prefix})
    assert paths == list_paths_under(prefix.rstrip("/"))


def test_paths_begin_with_the_mount_point_of_a_wsgi_server(api):
    paths = find_paths(api.app.test_client(), base_url="http://localhost/mia")
    assert paths == list_paths_under("/mia")


@pytest.mark.parametrize("prefix", ["//a.example", "https://a.example", r"/\a.example", "/a?", "a"])
def test_a_prefix_that_is_not_a_plain_path_is_ignored(api, prefix):
    client, headers = api.app.test_client(), {"X-Forwarded-Prefix": prefix}
    assert find_paths(client, headers=headers) == list_paths_under("")
    assert client.get("/", headers=headers).location == "./docs"


def test_no_cache_keeps_a_redirect_with_a_clients_prefix(api):
    headers = api.request("GET", "/", headers={"X-Forwarded-Prefix": "/mia"}).headers
    assert (headers["Location"], headers["Cache-Control"]) == ("/mia/docs", "no-store")


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
@pytest.mark.parametrize("page", ["/play", "/docs"])
def test_a_page_names_its_files_under_the_path_that_it_came_from(api, page, ending):
    for reference in references(api.get(page + ending).text):
        url = urljoin(f"/mia{page}{ending}", reference)
        assert url.startswith("/mia/")
        assert api.get(url.removeprefix("/mia")).status_code == 200


def test_the_contracts_server_is_where_the_contract_came_from(api):
    [server] = ok(api.get("/openapi.json"))["servers"]
    assert urljoin("https://a.example/mia/openapi.json", server["url"]) == "https://a.example/mia/"
