"""A later version of the service: a proxy that adds a field to every object in every answer."""

import json
import threading
from contextlib import contextmanager

import httpx
from werkzeug import Request, Response
from werkzeug.serving import make_server


@contextmanager
def with_unknown_fields(url):
    """Yields the URL of such a proxy to the server at `url`."""

    @Request.application
    def forward(request):
        headers = {k: v for k, v in request.headers if k in ("Authorization", "Content-Type")}
        answer = http.request(
            request.method, request.full_path, headers=headers, content=request.get_data()
        )
        grown = answer.json(object_hook=lambda fields: fields | {"added_later": "news"})
        content_type = answer.headers["Content-Type"]
        return Response(json.dumps(grown), answer.status_code, content_type=content_type)

    with httpx.Client(base_url=url, timeout=70, trust_env=False) as http:
        proxy = make_server("127.0.0.1", 0, forward, threaded=True)
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.port}"
        finally:
            proxy.shutdown()
