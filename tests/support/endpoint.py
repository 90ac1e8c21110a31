"""A loopback Chat Completions server that plays a model. Use it as `openai-api/local/x`."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "openai-api/local/x"
USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}


@dataclass(frozen=True)
class Reply:
    text: str = ""
    calls: tuple = ()
    """Pairs of a tool and its arguments. A string is sent as it is."""
    reasoning: str = ""
    call_id: str | None = None
    finish_reason: str | None = None


@dataclass(frozen=True)
class Failure:
    status: int
    message: str = "Something broke."
    code: str | None = None
    retry: bool = False
    """Whether the OpenAI client may try again by itself."""
    retry_after: str | None = None


@dataclass(frozen=True)
class Raw:
    """Bytes in place of a response, after which the connection is closed."""

    content: bytes = b""


HANG = object()
"""No answer until the endpoint closes."""


def call(tool, **arguments):
    return Reply(calls=((tool, arguments),))


def say(text):
    """Words for the user, through `final_answer` where a framework offers that."""
    return lambda body: call("final_answer", answer=text) if "final_answer" in tools_in(body) else Reply(text)


def tools_in(body):
    return {tool["function"]["name"]: tool["function"] for tool in body.get("tools", [])}


def text_of(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


class Endpoint(ThreadingHTTPServer):
    """Gives its answers in order, and then repeats the last. An answer may be a function of the request."""

    request_queue_size = 256

    def __init__(self, *answers):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.base_url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.answers = answers
        self.lock = threading.Lock()
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.lock:
            number = len(self.server.requests)
            self.server.requests.append(body)
        answer = self.server.answers[min(number, len(self.server.answers) - 1)]
        while callable(answer):
            answer = answer(body)
        if answer is HANG:
            self.server.closing.wait()
        elif isinstance(answer, Failure):
            error = {"message": answer.message, "code": answer.code}
            self._send(answer.status, {"error": error}, answer.retry, answer.retry_after)
        elif isinstance(answer, Raw):
            self.wfile.write(answer.content)
        else:
            self._send(200, _completion(answer, number))

    def _send(self, status, body, retry=False, retry_after=None):
        data = json.dumps(body).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(data)))
            self.send_header("X-Should-Retry", str(retry).lower())
            if retry_after:
                self.send_header("Retry-After", retry_after)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


def _completion(reply, number):
    message = {"role": "assistant", "content": reply.text or None}
    if reply.reasoning:
        message["reasoning_content"] = reply.reasoning
    if reply.calls:
        message["tool_calls"] = [
            {
                "id": reply.call_id if reply.call_id is not None else f"call_{number}_{n}",
                "type": "function",
                "function": {
                    "name": tool,
                    "arguments": given if isinstance(given, str) else json.dumps(given),
                },
            }
            for n, (tool, given) in enumerate(reply.calls)
        ]
    finish_reason = reply.finish_reason or ("tool_calls" if reply.calls else "stop")
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    return {
        "id": "x",
        "object": "chat.completion",
        "created": 1,
        "model": "x",
        "choices": [choice],
        "usage": USAGE,
    }
