"""Real Chromium, driven by Playwright. In a test module: `from support.browser import browser, tab`."""

import shutil
from contextlib import contextmanager
from dataclasses import dataclass, field

import pytest

from support.programs import missing

PHONE = {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True}


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        missing("Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        try:
            yield launched
        finally:
            launched.close()


@dataclass
class Tab:
    """A Playwright page, and what it did."""

    page: object
    requests: list = field(default_factory=list)
    errors: list = field(default_factory=list)
    """Uncaught exceptions and errors on the console, among them breaches of the content security policy."""
    dialogs: list = field(default_factory=list)

    @property
    def overflows(self):
        """The page scrolls sideways."""
        root = "document.documentElement"
        return self.page.evaluate(f"() => {root}.scrollWidth > {root}.clientWidth")


@contextmanager
def open_tab(browser, **context):
    """Takes `new_context`'s options, such as `color_scheme="dark"` or `**PHONE`."""
    with browser.new_context(**context) as opened:
        opened.set_default_timeout(60_000)
        tab = Tab(opened.new_page())
        tab.page.on("request", lambda request: tab.requests.append(request.url))
        tab.page.on("pageerror", lambda error: tab.errors.append(str(error)))
        tab.page.on("console", lambda line: tab.errors.append(line.text) if line.type == "error" else None)
        tab.page.on("dialog", lambda dialog: (tab.dialogs.append(dialog.message), dialog.dismiss()))
        yield tab


# Playwright keeps an event loop running in this thread, which must end before other modules start theirs.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        from playwright.sync_api import expect

        expect.set_options(timeout=60_000)
        yield launched


@pytest.fixture
def tab(browser):
    with open_tab(browser) as opened:
        yield opened
