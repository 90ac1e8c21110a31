"""Opens a model by its name, and says what is wrong with a name, an address or a key."""

import os
from urllib.parse import urlsplit
from urllib.request import getproxies_environment

from inspect_ai._util.error import PrerequisiteError
from inspect_ai._util.registry import registry_find, registry_unqualified_name
from inspect_ai.model import GenerateConfig, Model, get_model
from rich.text import Text

from vetobench.core.data import InputError, unknown_name
from vetobench.core.settings import Sampling
from vetobench.runner import inspect_tasks  # noqa: F401 (it registers `scripted/`)
from vetobench.runner.connection import provider

_LOOPBACK = "localhost,127.0.0.1,::1"


def open_model(name: str, base_url: str | None, sampling: Sampling) -> Model:
    api, _, rest = name.partition("/")
    if not api or not rest:
        raise InputError(
            f"model {name!r} must be written PROVIDER/NAME, such as ollama/qwen3, "
            "openai-api/local/NAME with --base-url, or scripted/careful"
        )
    if api not in (known := _providers(api)):
        raise unknown_name("model provider", api, known)
    if base_url is not None:
        host_and_port(base_url)
    _keep_loopback_off_proxies()
    config = GenerateConfig(**sampling.model_dump(exclude_none=True))
    try:
        model = get_model(name, base_url=base_url, config=config, memoize=False)
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"can't open model {name!r}: {_cause(error)}") from error
    provider.keep_intact(model)
    return model


def _providers(wanted: str) -> set[str]:
    # Inspect loads other packages' providers only when a search finds nothing.
    registry_find(lambda info: info.type == "modelapi" and registry_unqualified_name(info) == wanted)
    return {registry_unqualified_name(one) for one in registry_find(lambda info: info.type == "modelapi")}


def host_and_port(url: str) -> tuple[str, int]:
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in ("http", "https"):
            return parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        pass
    raise InputError(f"base URL {provider.without_secrets(url)!r} should look like http://127.0.0.1:8080/v1")


def _keep_loopback_off_proxies() -> None:
    """Providers' clients read the proxy variables, and no proxy can reach a server on this machine."""
    proxies = getproxies_environment()
    exempt = proxies.pop("no", "")
    if proxies and exempt != "*" and _LOOPBACK not in exempt:
        os.environ["no_proxy"] = os.environ["NO_PROXY"] = f"{exempt},{_LOOPBACK}".lstrip(",")


def _cause(error: Exception) -> str:
    if not isinstance(error, PrerequisiteError):
        return provider.without_secrets(str(error))
    plain = Text.from_markup(str(error.message)).plain.removeprefix("ERROR: ")
    advice = " Set it, or give --base-url." if "_BASE_URL" in plain else ""
    return provider.without_secrets(plain.replace(" client\n\n", " client. ")) + advice
