"""From a request's bytes to verdicts, in worker processes. Nothing here knows HTTP or the database."""
