"""Alembic runs this file. The caller holds the connection, its transaction and the lock."""

from alembic import context

if __name__ == "env_py":  # not when a tool merely imports every module
    context.configure(**context.config.attributes)
    context.run_migrations()
