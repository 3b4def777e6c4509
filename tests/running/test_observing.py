import json
import uuid
from types import SimpleNamespace

from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import ok
from tests.support.backend import Backend
from tests.support.waiting import eventually


def test_each_request_has_one_log_line_under_its_id_and_no_secret_in_it(live):
    table, key = live.create(), str(uuid.uuid4())
    token = table.token(1)
    responses = [
        table.request(1, "POST", "roll", key=key, headers={"X-Request-Id": key}),
        table.request(2, "POST", "roll", headers={"X-Request-Id": token}),
        table.get(None, token=token),
        live.get(f"/v1/games/{token}"),
        live.get(f"/{token}"),
    ]
    for response in responses:
        id = response.headers["X-Request-Id"]
        [line] = [line for line in live.server.log() if line.get("request_id") == id]
        assert line["status"] == response.status_code
        assert line.get("code") == response.json().get("code")
    output = live.server.output()
    assert not any(secret in output for secret in (key, token[6:], "dice"))


def test_a_log_that_cannot_be_written_fails_no_move(api, caplog, monkeypatch):
    table, tried = api.create(), []

    def write(line):
        tried.append(json.loads(line)["route"])
        raise BrokenPipeError

    caplog.set_level("INFO", "mia_api")
    with monkeypatch.context() as patch:
        patch.setattr("logging.root.handlers", [])
        patch.setattr("sys.stderr", SimpleNamespace(write=write))
        ok(table.post(1, "roll"))
        patch.setattr("sys.stderr", None)  # as it is after `2>&-`
        ok(table.post(1, "claim", value=53))
    assert tried == ["/v1/games/<id>/roll"]


def test_a_line_has_the_callers_seat_so_that_a_refused_move_can_be_found(api, caplog):
    caplog.set_level("INFO", "mia_api")
    backend = Backend(api)
    table = backend.create("ann", "bob")
    for who, route in [
        (1, "roll"),
        (backend.sign_in("bob"), "roll"),
        (2, "start"),
        ("host", "roll"),
    ]:
        table.post(who, route)
    lines = [json.loads(record.getMessage()) for record in caplog.records[-4:]]
    assert [(line["seat"], line.get("code")) for line in lines] == [
        (1, None),
        (2, "not_your_turn"),
        (2, "forbidden"),
        (None, "forbidden"),
    ]


def test_metrics_add_up_over_the_workers(serve):
    api = serve(fresh=True, MIA_METRICS="true").api

    def metric(name, **labels):
        families = text_string_to_metric_families(api.get("/metrics").text)
        samples = (sample for family in families for sample in family.samples)
        return sum(s.value for s in samples if s.name == name and s.labels == labels)

    tables = [api.create() for _ in range(30)]
    for table in tables:
        ok(table.post(1, "roll"))
    for _ in range(5):
        assert metric("mia_requests_total", operation="roll", status="200") == 30
        assert metric("mia_request_seconds_count", operation="createGame") == 30
        assert metric("mia_events_total", type="rolled") == 30
    with tables[0].stream(), tables[0].stream(), tables[1].stream():
        assert metric("mia_waiters") == 3
        for table in tables[:2]:
            ok(table.request("host", "DELETE"))
        eventually(lambda: metric("mia_waiters") == 0)
