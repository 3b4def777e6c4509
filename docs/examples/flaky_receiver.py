"""A webhook receiver for curl_suite.sh, which puts each webhook off once. It prints its URL."""

from http.server import BaseHTTPRequestHandler, HTTPServer

seen = set()


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers["webhook-id"] in seen:
            self.send_response_only(204)
        else:
            seen.add(self.headers["webhook-id"])
            self.send_response_only(503)
            self.send_header("Retry-After", "3600")
        self.end_headers()


server = HTTPServer(("127.0.0.1", 0), Receiver)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
