import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from pyport.page.lesson import Lesson
from pyport.page.render import render


@pytest.fixture(scope="session")
def lesson():
    return Lesson()


@pytest.fixture(scope="session")
def lesson_file(lesson, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "lesson.html"
    path.write_bytes(render(lesson, ".html"))
    return path


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a file, and fails the test if the page logs anything or asks for another."""
    context, complaints = browser.new_context(offline=True), []
    context.set_default_timeout(10_000)

    def visit(path, fragment="", width=1400):
        page, address = context.new_page(), path.as_uri()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda r: r.url.startswith(address) or complaints.append(r.url))
        page.goto(address + fragment)
        return page

    yield visit
    context.close()
    assert not complaints
