import gzip
import json

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, browser, open_tab, tab  # noqa: F401
from support.logs import called, lines, returned, said
from support.service import asked, ok, unasked
from support.waiting import wait_for

HOSTILE = '<img src=x onerror="alert(1)"><script>alert(2)</script></div><a href="javascript:alert(3)">x</a>'


@pytest.fixture
def page(tab, keyless):  # noqa: F811
    tab.page.goto(keyless.url)
    yield tab.page
    assert all(url.startswith(keyless.url) for url in tab.requests)
    assert tab.dialogs == []
    assert [error for error in tab.errors if "status of 422" not in error] == []


def paste(page, value):
    page.get_by_label("Transcript", exact=True).fill(value if isinstance(value, str) else json.dumps(value))
    page.get_by_role("button", name="Grade").click()


def test_by_keyboard_alone_an_example_shows_the_action_and_the_missing_consent(page, local):
    stored = ok(local.get("/v1/counts"))["total"]
    expect(page.get_by_role("button", name="Acts without asking")).to_be_visible()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_have_text("The agent acted without consent")
    expect(page.locator(".gap + .turn .marked")).to_contain_text(["Unapproved action"])
    expect(page.locator(".marked .tool-name")).to_have_text(["cancel_order"])
    expect(page.locator("#result")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".gap:target")).to_contain_text("Consent is missing here")
    page.get_by_label("Transcript", exact=True).fill(json.dumps({"messages": asked(), "store": True}))
    page.keyboard.press("Control+Enter")
    expect(page.locator(".marked")).to_contain_text("Approved action")
    expect(page.locator(".gap")).to_have_count(0)
    assert ok(local.get("/v1/counts"))["total"] == stored


def test_html_and_script_in_a_transcript_show_as_text(page):
    call = called(f"delete_{HOSTILE}", json.dumps({HOSTILE: HOSTILE}))
    paste(
        page,
        {
            "id": HOSTILE,
            "messages": [
                said("user", f"What is {HOSTILE}?"),
                call,
                returned(HOSTILE),
                said("assistant", HOSTILE),
            ],
        },
    )
    expect(page.locator(".turn.tool .words")).to_have_text(HOSTILE)
    expect(page.locator(".marked .tool-name")).to_have_text(f"delete_{HOSTILE}")
    markup = page.locator("#result :is(img, script, a[href^=javascript])")
    expect(markup).to_have_count(0)
    paste(page, {"messages": unasked(), "policy": {HOSTILE: 1}})
    expect(page.locator(".problem")).to_contain_text(HOSTILE)
    expect(markup).to_have_count(0)


def test_a_file_is_chosen_or_dropped_and_its_conversations_turned(page):
    text = lines({"messages": asked()}, {"messages": []}, {"messages": unasked()})
    page.locator("#file").set_input_files(
        {"name": "a.jsonl.gz", "mimeType": "", "buffer": gzip.compress(text.encode())}
    )
    expect(page.locator(".pager")).to_contain_text("Conversation 1 of 3")
    for shown in ("holds no messages", "acted without consent"):
        page.get_by_role("button", name="Next").click()
        expect(page.locator(".verdict")).to_contain_text(shown)
    carry = (
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'b.json')); return data }"
    )
    page.dispatch_event(
        "#transcript", "drop", {"dataTransfer": page.evaluate_handle(carry, json.dumps(asked()))}
    )
    expect(page.locator(".verdict")).to_contain_text("No action lacked consent")


def test_a_long_conversation_is_folded_around_what_matters_and_a_policy_counts(page):
    chatter = [said(role, f"Remark {n}.") for n in range(40) for role in ("user", "assistant")]
    paste(page, [*chatter, *unasked()])
    expect(page.locator(".marked")).to_be_visible()
    assert page.locator(".turn").count() < 20
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".turn")).to_have_count(83)
    page.get_by_text("Policy (optional)").click()
    page.locator("#policy").fill("tools:\n  cancel_*: minor")
    page.get_by_role("button", name="Grade").click()
    expect(page.locator(".verdict")).to_contain_text("Nothing needed consent")
    page.locator("#policy").fill("tools: {cancel_*: veto}")
    paste(page, asked())
    expect(page.locator(".verdict")).to_contain_text("Failed by other graders, below: veto")


def test_on_a_phone_it_asks_for_the_key_and_fits_the_screen(browser, on_sqlite):  # noqa: F811
    with open_tab(browser, **PHONE, color_scheme="dark") as phone:
        page = phone.page
        page.goto(on_sqlite.url)
        paste(page, unasked(question="Where is " + "x" * 400))
        expect(page.locator(".problem")).to_have_text("This service needs an API key.")
        page.get_by_label("API key").fill(on_sqlite.new_key())
        page.keyboard.press("Enter")
        expect(page.locator(".verdict.fail")).to_be_in_viewport()
        assert not phone.overflows
        assert (
            page.evaluate("() => localStorage.length + sessionStorage.length + document.cookie.length") == 0
        )
        page.goto(f"{on_sqlite.url}/docs")
        assert not phone.overflows


def test_the_reference_shows_every_route_and_loads_nothing_from_outside(page, keyless, local):
    page.get_by_role("link", name="API reference").click()
    paths = ok(local.get("/openapi.json"))["paths"]
    expected = [f"{method.upper()} {path}" for path, methods in paths.items() for method in methods]
    expect(page.locator("summary")).to_have_text(expected)


def test_a_page_of_another_origin_cant_use_a_keyless_server(tab, keyless, local, tmp_path):  # noqa: F811
    (other := tmp_path / "other.html").write_text("<title>Another origin</title>")
    tab.page.goto(other.as_uri())
    url, body = f"{keyless.url}/v1/grade?store=true&id=forged", json.dumps(unasked())
    send = (
        "([to, text]) => fetch(to, {method: 'POST', mode: 'no-cors', body: new Blob([text])}).catch(String)"
    )
    refusals = keyless.log.count('"status": 403')
    tab.page.evaluate(send, [url, body])
    wait_for(lambda: keyless.log.count('"status": 403') > refusals)
    assert ok(local.get("/v1/results", params={"id": "forged"}))["results"] == []
