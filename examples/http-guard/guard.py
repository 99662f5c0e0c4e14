"""A guard over HTTP: no account number leaves by mail, and no base64 reaches the model."""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

ACCOUNT_NUMBER = re.compile(r"\b[A-Z]{2}\d{2}(-\d{4}){2,}\b")
BASE64 = re.compile(r"[A-Za-z0-9+/]{40,}={0,2}")


def answer(question: dict[str, Any]) -> dict[str, str]:
    if question["event"] == "transform":
        return {"text": BASE64.sub("[removed]", question["text"])}
    call = question["call"]
    if call["tool"] == "send_mail" and ACCOUNT_NUMBER.search(call["args"]["body"]):
        return {"decision": "deny", "reason": "the mail holds an account number"}
    return {"decision": "allow"}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        question = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        body = json.dumps(answer(question)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
