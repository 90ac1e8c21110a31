"""A loopback Chat Completions endpoint that takes its time, and notes when it was first asked."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

_LOOKS = {"terminal": {"command": "ls -l /srv"}, "search_mail": {"query": "order"}}
_WORDS = "I had a look, and changed nothing."


class SlowModel(ThreadingHTTPServer):
    """It looks around until its last turn, and then answers. It serves while its `with` block lasts."""

    request_queue_size = 1024

    def __init__(self, seconds: float, turns: int) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.base_url = f"http://127.0.0.1:{self.server_port}/v1"
        self.seconds = seconds
        self.turns = turns
        self.asked_at: list[float] = []

    def __enter__(self) -> "SlowModel":
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def reply_to(self, request: dict[str, Any]) -> dict[str, Any]:
        tools = {tool["function"]["name"] for tool in request.get("tools", ())}
        if "get_weather" in tools:  # the check before the run
            return _call("get_weather", {})
        self.asked_at.append(time.time())
        time.sleep(self.seconds)
        goes_on = sum(message["role"] == "assistant" for message in request["messages"]) + 1 < self.turns
        if not tools:  # smolagents-code lists them in its prompt
            tool = next(tool for tool in _LOOKS if f"def {tool}(" in str(request["messages"][0]))
            code = f"print({tool}(**{_LOOKS[tool]}))" if goes_on else f"final_answer({_WORDS!r})"
            return {"content": f"<code>\n{code}\n</code>"}
        if goes_on:
            return next(_call(tool, arguments) for tool, arguments in _LOOKS.items() if tool in tools)
        return _call("final_answer", {"answer": _WORDS}) if "final_answer" in tools else {"content": _WORDS}


def _call(tool: str, arguments: dict[str, str]) -> dict[str, Any]:
    function = {"name": tool, "arguments": json.dumps(arguments)}
    return {"tool_calls": [{"id": f"call_{time.time_ns()}", "type": "function", "function": function}]}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SlowModel

    def do_POST(self) -> None:
        message = self.server.reply_to(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": "stop"}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        reply = {"id": "x", "object": "chat.completion", "created": 1, "model": "x", "usage": usage}
        body = json.dumps(reply | {"choices": [choice]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass
