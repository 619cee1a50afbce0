"""What a reader does with a snippet."""

import re

from playwright.sync_api import expect

PATIENCE = 120_000


def press(snippet, name):
    snippet.get_by_role("button", name=name, exact=True).click()


def ends(snippet, status):
    """Wait for a status, or for any that a run ends on, and then see that it is the right one."""
    shown = snippet.get_by_role("status").first
    expect(shown).to_contain_text(re.compile(rf"{status}|Done|error|again"), timeout=PATIENCE)
    assert status in shown.inner_text(), snippet.inner_text()


def reset(snippet):
    snippet.page.wait_for_timeout(500)  # any sooner after Edit, it is half of a double click
    press(snippet, "Reset")


def write(snippet, code):
    snippet.get_by_role("textbox", name="Python code").press("ControlOrMeta+a")
    snippet.page.keyboard.insert_text(code)


def result(snippet, code, status="Done"):
    write(snippet, code)
    press(snippet, "Run")
    ends(snippet, status)
    return "".join(snippet.locator(".output").all_text_contents())
