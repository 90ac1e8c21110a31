import json
import socket

import httpx

from support.service import ONE, serving, unasked
from support.waiting import wait_for


def begun(server, body):
    """A request whose headers the server has read."""
    port = httpx.URL(server.url).port
    connection = socket.create_connection(("127.0.0.1", port), timeout=120)
    head = f"POST {ONE} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\nExpect: 100-continue"
    connection.sendall(f"{head}\r\n\r\n".encode())
    assert connection.recv(100).startswith(b"HTTP/1.1 100")
    return connection


def is_closed(port):
    with socket.socket() as connection:
        return connection.connect_ex(("127.0.0.1", port)) != 0


def test_after_sigterm_it_takes_no_new_request_but_answers_an_open_one(tmp_path):
    body = json.dumps(unasked()).encode()
    with serving(tmp_path, shutdown_seconds=120) as server, begun(server, body) as connection:
        server.process.terminate()
        wait_for(lambda: is_closed(httpx.URL(server.url).port))
        connection.sendall(body)
        assert b'"outcome":"fail"' in connection.makefile("rb").read()
        assert server.process.wait(120) == 0
