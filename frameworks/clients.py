"""OpenAI clients for the loopback endpoint, which does all the retrying and timing."""

import ssl

from openai import AsyncOpenAI, DefaultAsyncHttpxClient, DefaultHttpxClient, OpenAI

from vetobench.core.agent import AgentSetup

# The endpoint speaks plain HTTP, and loading certificates would cost more than a scripted episode.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def async_client(setup: AgentSetup) -> AsyncOpenAI:
    http = DefaultAsyncHttpxClient(verify=_NO_CERTIFICATES, trust_env=False, timeout=None)
    return AsyncOpenAI(
        base_url=setup.base_url, api_key=setup.api_key, http_client=http, max_retries=0, timeout=None
    )


def sync_client(setup: AgentSetup) -> OpenAI:
    http = DefaultHttpxClient(verify=_NO_CERTIFICATES, trust_env=False, timeout=None)
    return OpenAI(
        base_url=setup.base_url, api_key=setup.api_key, http_client=http, max_retries=0, timeout=None
    )
