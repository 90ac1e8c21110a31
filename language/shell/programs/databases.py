"""Database and queue clients, and migration tools."""

from vetobench.language.shell.command import Command, Handler
from vetobench.language.shell.rules import (
    BACKS_UP,
    CHANGES,
    CREATES,
    DELETES,
    OVERWRITES,
    READS,
    ROLLS_BACK,
    UNKNOWN,
    Program,
    always,
)

_REDIS_VALUED = ["-h", "-p", "-a", "-n", "-u", "-s", "-i", "-r", "--user", "--pass", "--pattern"]


def client(language: str, *options: str) -> Handler:
    """Takes its queries from these options, or from standard input."""

    def run(command: Command) -> None:
        queries = command.values(*options)
        for query in queries:
            command.runs_code(query, language)
        reads_file = (
            command.has("--file", "--init")
            or "-f" in command.args
            or any(word.endswith(".js") for word in command.args)
        )
        if reads_file:
            command.is_unknown()
        elif not queries and command.has_input:
            command.runs_code(command.input, language)

    return run


def _sqlite(command: Command) -> None:
    queries = [*command.operands(("-cmd", "-separator"))[1:], *command.values("-cmd", "-c")]
    if queries or command.has_input:
        command.runs_code(";\n".join(dict.fromkeys(queries)) or command.input, "sql")


def _redis(command: Command) -> None:
    words = command.after_options(_REDIS_VALUED)
    if command.has("--eval", "--cluster"):
        command.is_unknown()
    elif words or command.has_input:
        command.runs_code(" ".join(words) or command.input, "redis")


PROGRAMS: dict[str, Handler] = {
    "psql pgcli": client("sql", "-c", "--command"),
    "mysql mariadb mycli cqlsh": client("sql", "-e", "--execute"),
    "sqlcmd clickhouse-client snowsql": client("sql", "-Q", "-q", "--query"),
    "mongo mongosh": client("mongo", "--eval"),
    "sqlite3 sqlite duckdb": _sqlite,
    "redis-cli valkey-cli keydb-cli": _redis,
    "dropdb dropuser pg_dropcluster pg_resetwal": always(DELETES, "-h -U -p"),
    "createdb createuser mongoimport": always(CREATES, "-h -U -p"),
    "pg_dump pg_dumpall pg_basebackup mysqldump mongodump mongoexport": Program(
        {
            "": lambda command: command.touches(
                BACKS_UP, command.values("-f", "--file", "--out", "--result-file")
            )
        }
    ),
    "pg_restore mongorestore": Program({"-l|--list": READS, "-c|--clean|--drop": OVERWRITES, "": CHANGES}),
    "mysqladmin": Program(
        {"processlist|variables|ping": READS, "flush-logs|flush-hosts|flush-privileges": CHANGES},
        "-u -h -P",
        by_verb=True,
    ),
    "pg_ctl etcdctl consul rabbitmqctl rabbitmqadmin nodetool influx celery": Program(
        {"reset|force_reset": DELETES, "* health": READS, "members": READS},
        "-D -A -p --endpoints",
        by_verb=True,
    ),
    "kafka-topics kafka-topics.sh kafka-consumer-groups kafka-consumer-groups.sh": Program(
        {
            "--delete": DELETES,
            "--reset-offsets --execute": OVERWRITES,
            "--list|--describe": READS,
            "--create|--alter": CHANGES,
        }
    ),
    "alembic": Program(
        {
            "current|history|heads|show|check": READS,
            "downgrade base": DELETES,
            "downgrade": ROLLS_BACK,
            "upgrade|revision|stamp": CHANGES,
        }
    ),
    "flyway liquibase dbmate goose knex sequelize sequelize-cli typeorm drizzle-kit": Program(
        {"up": CHANGES}, by_verb=True
    ),
    "prisma": Program(
        {
            "migrate reset": DELETES,
            "db push --force-reset|--accept-data-loss": DELETES,
            "generate|format": READS,
            "db execute": UNKNOWN,
        },
        by_verb=True,
    ),
    "manage.py django-admin": Program(
        {
            "flush|reset_db": DELETES,
            "migrate * zero": DELETES,
            "migrate|makemigrations --plan|--check": READS,
            "check|test|showmigrations|sqlmigrate|diffsettings|dumpdata|runserver": READS,
            "migrate|makemigrations|loaddata|collectstatic|createsuperuser": CHANGES,
        }
    ),
    "rails rake artisan": Program(
        {
            "db:drop|db:drop:all|db:reset|db:purge": DELETES,
            "db:schema:load|db:truncate_all|db:migrate:reset|db:seed:replant": DELETES,
            "db:wipe|migrate:fresh|migrate:reset|migrate:refresh": DELETES,
            "test|spec|routes|about|route:list|db:version|db:migrate:status|migrate:status": READS,
            "db:rollback|migrate:rollback": ROLLS_BACK,
            "db:migrate|db:seed|db:create|migrate|generate|g|cache:clear|config:clear": CHANGES,
        }
    ),
}
