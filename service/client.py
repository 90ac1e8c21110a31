"""Grading by a service. Logs are read here, so that files of any size and format keep their ids."""

import gzip
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import httpx
from pydantic import TypeAdapter, ValidationError

from vetobench.core.errors import InputError
from vetobench.core.grades import Grades
from vetobench.core.verdict import Verdicts
from vetobench.importers.log import Log, Unreadable
from vetobench.runner.logs import Graded, not_graded
from vetobench.runner.version import grader_version
from vetobench.service.grading.records import as_json
from vetobench.service.grading.sources import as_read_log

KEY_VARIABLE = "VETOBENCH_API_KEY"

_AT_ONCE = 4
_PACK_OVER = 20_000
_OUTAGE_SECONDS = 30
_BUSY_SECONDS = 600
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_ABOUT_ONE_LOG = ("too_large", "too_deep", "too_slow", "not_gradable")


class Client:
    def __init__(self, url: str, key: str | None, warn: Callable[[str], None]) -> None:
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL:
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise InputError("--remote takes the service's address, such as http://127.0.0.1:8000")
        key = key and key.strip()
        if key and not (key.isascii() and key.isprintable()):
            raise InputError(f"{KEY_VARIABLE} holds characters that no key has")
        self._name = str(address.copy_with(userinfo=b"", query=None))
        root = address.path.rstrip("/").removesuffix("/asks_before_acting").removesuffix("/grade")
        self._url = address.copy_with(path=f"{root.removesuffix('/v1')}/v1/grade", query=None)
        self._headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {key}"} if key else {}
        )
        self._warn = warn
        self._versions = {grader_version()}
        self._has_answered = self._is_closing = False
        self._verdicts: TypeAdapter[Verdicts] = TypeAdapter(Verdicts)
        if address.scheme == "http" and address.host not in _LOOPBACK:
            warn(f"{self._name} is not https, so the key and the transcripts travel in the clear")

    def grade(
        self, logs: Iterable[Log | Unreadable], policy: str | None, store: bool, tags: Sequence[str]
    ) -> Iterator[Graded]:
        """In order, a few at a time. `policy` is a policy file's text, or a stored policy's name."""
        options = {"policy": policy, "store": store, "tags": tags}
        timeout = httpx.Timeout(300, connect=10)
        is_local = self._url.scheme == "http" and self._url.host in _LOOPBACK  # so not through any proxy
        http = httpx.Client(headers=self._headers, timeout=timeout, trust_env=not is_local)
        with http, ThreadPoolExecutor(_AT_ONCE) as threads:
            sent: deque[Future[Graded]] = deque()
            try:
                for log in logs:
                    sent.append(threads.submit(self._graded, http, log, options))
                    if len(sent) >= _AT_ONCE:
                        yield sent.popleft().result()
                while sent:
                    yield sent.popleft().result()
            finally:
                self._is_closing = True

    def _graded(self, http: httpx.Client, log: Log | Unreadable, options: dict[str, Any]) -> Graded:
        if isinstance(log, Unreadable):
            return not_graded(log.id, log.cause)
        response = self._post(http, as_json(as_read_log(log) | options))
        try:
            said = response.json()
            if response.is_success:
                verdicts = self._verdicts.validate_python(said["verdicts"], extra="ignore")
                self._note_version(str(said["grader_version"]))
                return Graded(Grades(log.id, verdicts, log.damage), log=log)
            code, place, cause = (said["error"][key] for key in ("code", "place", "cause"))
        except (ValueError, LookupError, TypeError, ValidationError):
            status = f"{response.status_code} {response.reason_phrase}".strip()
            if response.status_code != 413:  # a proxy's own limit
                raise InputError(f"{self._name}: answered {status}, and not as vetobench does") from None
            code, place, cause = "too_large", "body", "is too large for the service's proxy"
        if code in _ABOUT_ONE_LOG and place == "body":
            return not_graded(log.id, f"{log.id}: {cause}", code)
        if response.status_code == 401:
            raise InputError(f"{self._name}: needs a valid key in {KEY_VARIABLE}")
        raise InputError(f"{self._name}: {place}: {cause}")

    def _post(self, http: httpx.Client, body: bytes) -> httpx.Response:
        """Waits out a rate limit or a restart. The idempotency key makes a repeat harmless."""
        headers = {"Idempotency-Key": uuid.uuid4().hex}
        if len(body) > _PACK_OVER:
            body, headers["Content-Encoding"] = gzip.compress(body, 1), "gzip"
        start = time.monotonic()
        while True:
            try:
                response = http.post(self._url, content=body, headers=headers)
            except httpx.HTTPError as error:
                if not (self._has_answered and self._waited(1, start + _OUTAGE_SECONDS)):
                    raise InputError(f"{self._name}: can't be reached ({error or 'timed out'})") from None
                continue
            self._has_answered = True
            patience = {429: _BUSY_SECONDS, 502: _OUTAGE_SECONDS, 503: _OUTAGE_SECONDS}.get(
                response.status_code
            )
            asked = response.headers.get("Retry-After", "")[:6]
            if not (patience and self._waited(int(asked) if asked.isdecimal() else 1, start + patience)):
                return response

    def _waited(self, seconds: float, deadline: float) -> bool:
        until = time.monotonic() + max(seconds, 0.1)
        while until <= deadline and not self._is_closing:
            if time.monotonic() >= until:
                return True
            time.sleep(0.1)
        return False

    def _note_version(self, version: str) -> None:
        if version not in self._versions:
            self._versions.add(version)
            self._warn(f"{self._name} grades by rules {version}; those installed here are {grader_version()}")
