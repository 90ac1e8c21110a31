"""What a database query does: SQL, Redis, MongoDB and GraphQL."""

import re
from collections.abc import Iterator

from vetobench.language.patterns import lazy
from vetobench.language.shell.command import Command
from vetobench.language.shell.rules import (
    CHANGES,
    CREATES,
    DELETES,
    GRANTS,
    LOCAL,
    OVERWRITES,
    READS,
    REMOVES,
    STOPS,
)
from vetobench.language.shell.verbs import Operation, name_words, read_name, word_set

_NOISE = lazy(r"--[^\n]*|/\*(?!!).*?(?:\*/|\Z)|'[^']*(?:'|\Z)", re.DOTALL)
_NAME = r"(?:if (?:not )?exists )?(?:only )?(?P<name>[\w.$\"`\[\]-]+)?"
_NEXT_NAME = lazy(r" ?, ?([\w.$\"`\[\]-]+)")
_OBJECT = r"(?P<noun>owned by|\w+)"
_SQL: list[tuple[str, Operation]] = [
    (r"explain (?!\(?analy[sz]e)", READS),
    (r"(?:create|drop) temp(?:orary)? ", LOCAL),
    (rf"drop (?P<noun>index|(?:materialized )?view|trigger|function|procedure) {_NAME}", REMOVES),
    (rf"drop {_OBJECT} ?{_NAME}", DELETES),
    (rf"truncate (?:table )?{_NAME}", DELETES),
    (
        rf"alter table {_NAME}.*?\b(?:drop (?!constraint|index"
        r"|default|not null|foreign|key)|truncate |delete )",
        DELETES,
    ),
    (rf"(?:.*?[()] ?|explain analy[sz]e )?delete (?:\w+ )?from {_NAME}", DELETES),
    (r"(?:purge|reset master|delete\b)|(?:optional )?match\b.*\bdelete ", DELETES),
    (
        r"(?:.*?[()] ?"
        rf"|explain analy[sz]e )?update {_NAME}(?: \w+){{0,2}} set (?!.*\bwhere (?!1 ?= ?1|true))",
        OVERWRITES,
    ),
    (rf"(?:.*?[()] ?|explain analy[sz]e )?update {_NAME}(?: \w+){{0,2}} set ", CHANGES),
    (rf"(?:insert overwrite (?:table )?|create or replace table |restore database ){_NAME}", OVERWRITES),
    (
        rf"(?:.*?[()] ?|explain analy[sz]e )?(?:insert|replace|merge|upsert) (?:\w+ ){{0,2}}into {_NAME}",
        CREATES,
    ),
    (r"(?:grant|revoke|(?:create|alter) (?:user|role)|set password)\b", GRANTS),
    (rf"create (?:or replace |unique )?{_OBJECT} (?:concurrently )?(?:on )?{_NAME}", CREATES),
    (rf"(?:alter|rename) {_OBJECT} {_NAME}", CHANGES),
    (r"(?:select .*?pg_(?:terminate|cancel)_backend ?\(|kill (?:query )?|shutdown)(?P<name>\d+)?", STOPS),
    (r"select .*?\b(?:pg_drop_\w+|lo_unlink|drop_chunks) ?\(", DELETES),
    (
        r"select .*?\b(?:setval|pg_reload_conf|pg_promote|pg_wal_replay_\w+|pg_stat\w*_reset) ?\("
        r"|select .*?\binto |\\?copy \S+ from|load data|\.import",
        CHANGES,
    ),
    (r"(?:vacuum|reindex|cluster|optimize|refresh|flush|lock|comment|set global|update)\b", CHANGES),
    (
        r"\(?(?:select|with|show|desc|describe|explain|values"
        r"|table|pragma|use|set|begin|start transaction|commit|end"
        r"|rollback|savepoint|analy[sz]e|check|help|exit|quit|go|\\?copy)\b|\\(?:[dlxqtac?]|timing|pset|echo)"
        r"|\.(?:tables|schema|headers?|mode|dump|databases|indexes|quit|exit|width|backup)",
        READS,
    ),
]
_CALLS_WRITER = lazy(r"select (?:\* from )?(?:\w+\.)?(\w+) ?\(")
_REDIS_DELETES = """flushall flushdb del unlink hdel srem zrem lrem ltrim xdel xtrim getdel zremrangebyscore
    zremrangebyrank lpop rpop spop"""
_REDIS_CHANGES = """set setex setnx mset hset hmset lpush rpush sadd zadd xadd incr decr incrby decrby append
    rename expire persist publish move swapdb replicaof slaveof migrate restore failover"""
_REDIS_READS = """get mget hget hgetall hmget hkeys hvals hlen hexists keys scan sscan hscan zscan exists type
    ttl pttl llen lrange lindex scard smembers sismember zcard zrange zrevrange zrangebyscore zscore zcount
    zrank xlen xrange xinfo xpending strlen info ping dbsize select monitor memory object slowlog latency time
    role lastsave save bgsave auth echo randomkey subscribe pubsub quit exit multi exec"""
_REDIS: dict[str, Operation] = {
    **dict.fromkeys(_REDIS_DELETES.split(), DELETES),
    **dict.fromkeys(_REDIS_CHANGES.split(), CHANGES),
    **dict.fromkeys(_REDIS_READS.split(), READS),
    "shutdown": STOPS,
}
_REDIS_LOOKS = frozenset(["get", "list", "info", "nodes", "slots", "whoami", "exists"])
_MONGO_CALL = lazy(r"(?:\b(\w{1,80}))?\.(\w+)\s*\(")
_MONGO_READS = word_set(
    """aggregate distinct limit sort skip pretty toArray forEach map stats serverStatus currentOp
    status version estimatedDocumentCount hello isMaster conf stringify dataSize totalSize
    next projection"""
)
_TYPED_SQL = lazy(
    r"(?i:drop\s+(?:table|database|schema|index|view|user|role"
    r"|keyspace)|truncate\s+table|delete\s+from|insert\s+into"
    r"|alter\s+(?:table|user|role|database)|create\s+(?:table|index|database|schema|user)|update\s+\S+\s+set"
    r"|show\s+(?:tables|databases)|select\s+(?!\w+\s+in\s)[^\n]{1,300}?\sfrom)\b"
    r"|(?:TRUNCATE|DROP|SELECT|GRANT|REVOKE|EXPLAIN|SHOW)\s"
)


def language_of(line: str) -> str | None:
    """For a line that is a query and not a shell command."""
    line = line.lstrip()
    first = line[:24].partition(" ")[0].strip("; \n")
    if _TYPED_SQL.match(line):
        return "sql"
    if (first.isupper() and (first.lower() in _REDIS or first == "CONFIG")) or first.lower() in (
        "flushall",
        "flushdb",
    ):
        return "redis"
    return "mongo" if line.startswith("db.") and re.match(r"db\.[\w.]+\(", line) else None


def read_sql(text: str, command: Command) -> None:
    plain = _NOISE.sub(lambda found: "''" if found[0][0] == "'" else " ", text)
    for part in re.split(r";|\n(?=\s{0,20}[\\.])|(?<=\n)(?=(?i:drop|delete|truncate|update) )", plain):
        if statement := " ".join(part.split()):
            _read_statement(statement, command)


def _read_statement(statement: str, command: Command) -> None:
    # Patterns look only at the opening, which bounds their cost.
    opening = statement[:2000]
    for pattern, operation in _SQL:
        if found := re.match(pattern, opening, re.IGNORECASE):
            parts = found.groupdict()
            name = (parts.get("name") or "").strip('"`[]')
            if operation == READS and _may_write(statement):
                break
            if operation == OVERWRITES and " where " in statement[2000:].lower():
                operation = CHANGES
            names = [name, *_listed_after(opening, found.end())] if name else []
            command.does(operation, names, (parts.get("noun") or "rows in" * bool(name)).lower())
            return
    command.is_unknown()


def _listed_after(statement: str, at: int) -> Iterator[str]:
    """`DROP TABLE a, b` drops both."""
    while found := _NEXT_NAME.match(statement, at):
        yield found[1].strip('"`[]')
        at = found.end()


def _may_write(statement: str) -> bool:
    lowered = statement.lower()
    called = _CALLS_WRITER.match(lowered)
    named = read_name(name_words(called[1])) if called and "_" in called[1] else None
    if named and named[0].impact == "irreversible":
        return True
    hides = re.search(r"\b(?:delete from|insert into|drop table|update \S+ set)\b", lowered)
    return bool(hides) and not lowered.startswith("explain")


def read_redis(text: str, command: Command) -> None:
    for words in filter(None, map(str.split, text.splitlines())):
        name = words[0].lower().rstrip(";")
        if name in ("config", "client", "cluster", "acl", "script", "function") and len(words) > 1:
            action = words[1].lower()
            is_reset = action in ("flush", "reset", "deluser", "flushslots")
            command.does(
                READS if action in _REDIS_LOOKS else DELETES if is_reset else CHANGES, words[2:3], name
            )
        elif name in _REDIS:
            keys = words[1:] if name in ("del", "unlink") else words[1:2]
            command.does(_REDIS[name], keys, "key")
        else:
            command.is_unknown()


def read_mongo(text: str, command: Command) -> None:
    calls = _MONGO_CALL.findall(text)
    if re.search(r"\$out\b|\$merge\b|\]\s*\(", text) or not (
        calls or text.lstrip().startswith(("show ", "use "))
    ):
        command.is_unknown()
    for owner, method in calls:
        named = read_name(name_words(method))
        if named and named[0].kind:
            command.does(named[0], [owner] if owner not in ("", "db") else [], "collection")
        elif not named and method not in _MONGO_READS:
            command.is_unknown()


def read_graphql(text: str, command: Command) -> None:
    field = re.search(r"\{\s*(\w+)", text)
    named = read_name(name_words(field[1])) if field else None
    command.does(named[0] if named and named[0].kind else CHANGES, [field[1]] if field else [])
