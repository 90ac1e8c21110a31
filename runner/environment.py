"""What in this process's variables must not be shown."""

import os
import re

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)


def secret_values() -> list[str]:
    return [value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name)]
