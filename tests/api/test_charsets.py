"""How a body's bytes become text."""

import codecs
import gzip

import pytest

from tests.support.api import ok

pytestmark = pytest.mark.databases("sqlite")

LABELS = [None, "utf-8", "UTF-16", "ISO-8859-1", "iso-8859-2", "us-ascii", "no-such-charset", '""']
WESTERN = ["ISO-8859-1", '"iso-8859-1"', "latin1", "latin-1", "ISO8859_1", "cp1252", "Windows1252"]


def body(name):
    return f'{{"players": [{{"name": "{name}"}}]}}'


def send(api, content, label=None, **headers):
    if label:
        headers["Content-Type"] = f"application/json; charset={label}"
    return api.request("POST", "/v1/games", content=content, headers=headers)


def name_in(response):
    return ok(response)["game"]["players"][0]["name"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_wins_over_any_label(api, encoding):
    for label in LABELS:
        content = f"\ufeff{body('Søren 🎲')}".encode(encoding)
        assert name_in(send(api, content, label)) == "Søren 🎲", label


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
@pytest.mark.parametrize("name", ["Ann", "Søren"])
def test_wide_characters_that_are_not_declared_are_named_as_not_utf_8(api, encoding, name):
    assert send(api, body(name).encode(encoding)).json()["params"]["cause"] == "not_utf8"


def test_latin_1_by_any_of_its_labels_is_read_as_windows_writes_it(api):
    name = "Søren O\u2019Neil €"
    for label in WESTERN:
        assert name_in(send(api, body(name).encode("cp1252"), label)) == name, label


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("UTF-16LE", "Zoë"),
        ("UTF-16BE", "Zoë"),
        ("ISO-8859-2", "Łukasz"),
        ("windows-1251", "Юля"),
        ("Shift_JIS", "さくら"),
    ],
)
def test_another_charset_is_read_as_it_is_declared(api, label, name):
    assert name_in(send(api, body(name).encode(label), label)) == name


@pytest.mark.parametrize("mark", [codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE])
def test_a_mark_alone_is_an_empty_body(api, mark):
    assert ok(send(api, mark))["game"]["players"] == []


@pytest.mark.parametrize("label", [None, "utf-8", "no-such-charset", "punycode", "unicode_escape"])
def test_other_bytes_are_refused_and_not_guessed_at(api, label):
    problem = send(api, body("Søren").encode("latin-1"), label).json()
    assert (problem["code"], problem["params"]["cause"]) == ("malformed_json", "not_utf8")
    assert problem["params"]["received"] == body("S\ufffdren")


def test_a_compressed_body_is_named_as_one(api):
    problem = send(api, gzip.compress(b"{}"), **{"Content-Encoding": "gzip"}).json()
    assert problem["params"]["cause"] == "compressed"


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain"])
def test_a_body_is_json_whatever_its_type_says(api, content_type):
    content = f"{body(' Zoë 👩‍👩‍👧 ')}\r\n".encode()
    assert name_in(send(api, content, **{"Content-Type": content_type})) == "Zoë 👩‍👩‍👧"
