"""A bare HTTP client for load. It shares the service's cores, and a general one costs three times the CPU."""

import asyncio
import re
from urllib.parse import urlsplit

_LENGTH = re.compile(rb"(?i)\r\ncontent-length: *(\d+)")
_MOST_CONNECTIONS = 100
_SECONDS = 300


class Client:
    def __init__(self, url: str, key: str) -> None:
        self._address = urlsplit(url)
        self._headers = (
            f"Host: {self._address.netloc}\r\nAuthorization: Bearer {key}\r\nContent-Type: application/json"
        )
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._room = asyncio.Semaphore(_MOST_CONNECTIONS)

    async def ask(self, route: str, body: bytes | None) -> bytes | None:
        """The answer's body, or None unless it came whole and with status 200."""
        method, body = ("POST", body) if body else ("GET", b"")
        request = f"{method} {route} HTTP/1.1\r\n{self._headers}\r\nContent-Length: {len(body)}\r\n\r\n"
        try:
            async with self._room, asyncio.timeout(_SECONDS):
                reader, writer = connection = await self._connection()
                writer.write(request.encode() + body)
                head = await reader.readuntil(b"\r\n\r\n")
                if not (length := _LENGTH.search(head)):
                    return None
                said = await reader.readexactly(int(length[1]))
        except (OSError, EOFError):
            return None
        self._idle.append(connection)
        return said if head.startswith(b"HTTP/1.1 200") else None

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            reader, writer = self._idle.pop()
            if not reader.at_eof():  # the server closes those that stay idle
                return reader, writer
            writer.close()
        return await asyncio.open_connection(self._address.hostname, self._address.port)
