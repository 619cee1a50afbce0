"""`make smoke`: play, scroll a proof, present, draw, search and run, in Firefox and in WebKit."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from support import server
from support.programs import program

QUIET_FIREFOX = [
    "toolkit.telemetry.enabled",
    "datareporting.policy.dataSubmissionEnabled",
    "datareporting.healthreport.uploadEnabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
]
# In one step, since the page may replace an element between two.
LOOK = """
    const found = document.querySelector(arguments[0]);
    if (!found?.textContent.includes(arguments[1])) return null;
    found.scrollIntoView({ block: "center" });
    return found;
"""
# Scroll through a picture, and give the steps that become current, each with its scene in view.
READ = """
    const [picture, done] = arguments;
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    (async () => {
        const seen = new Set();
        scrollBy(0, picture.getBoundingClientRect().top - innerHeight / 2);
        while (picture.getBoundingClientRect().bottom > 0) {
            scrollBy(0, 40);
            await frame();
            const { top, bottom } = picture.querySelector(".stage").getBoundingClientRect();
            if (top > -1 && bottom < innerHeight) seen.add(picture.querySelector("[aria-current]"));
        }
        done([...seen].map((step) => step?.id));
    })();
"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr", "firefox")
    options.add_argument("-headless")
    for name in QUIET_FIREFOX:
        options.set_preference(name, False)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    driver_path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LIBGL_ALWAYS_SOFTWARE": "1"}
        try:
            service = webdriver.WebKitGTKService(driver_path, env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("start", [firefox, webkit])
def test_the_site_works(start, built, monkeypatch):
    for name in ("SE_OFFLINE", "SE_AVOID_STATS"):
        monkeypatch.setenv(name, "true")
    with server.serve(built) as site, start() as driver:

        def find(selector, words="", patience=60):
            """The first match, once it holds the words, in the middle of the screen."""
            return WebDriverWait(driver, patience).until(
                lambda _: driver.execute_script(LOOK, selector, words), f"{selector}: {words}"
            )

        driver.get(f"{site}prisoners/#boxes")
        find("#boxes .cells > button").click()
        find("#boxes .game-status", "Box 1 holds")

        picture = find("#no-way-in-from-outside")
        steps = [step.get_attribute("id") for step in picture.find_elements("tag name", "li")]
        assert driver.execute_async_script(READ, picture) == steps
        find("button.present").click()
        find(".presenting").send_keys(Keys.PAGE_DOWN)
        find(".presenting [role=status]", "2 of")
        find(".presenting > .controls > :last-child", "Leave").click()
        find("article :focus")

        find(".plot")
        find(".plot .scatterlayer .trace")

        find("#open-search").click()
        find(".search input").send_keys("install")
        find(".search a", "Install and use").send_keys(Keys.ENTER)

        find("h1", "Install and use")
        find(".snippet-bar [role=status]")
        find("[data-do=run]").click()
        find(".snippet .output", "1/1024", patience=240)
