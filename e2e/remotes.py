"""Just enough remote control for Firefox and WebKit, which Playwright cannot drive as installed.

Each context manager gives `command(name, **parameters)`, in WebDriver's vocabulary.
"""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import sync_playwright

from checkers.site.browser import launch


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise SystemExit(f"{names[0]} is needed; see docs/testing.md.")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, **options):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def connect(port):
    for _ in range(600):
        try:
            return socket.create_connection(("127.0.0.1", port))
        except OSError:
            time.sleep(0.1)
    raise SystemExit("The browser did not start.")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page()

        def command(name, **given):
            if name == "url":
                return page.goto(given["url"])
            if name == "refresh":
                return page.reload()
            if name == "actions":
                move = given["actions"][0]["actions"][0]
                return page.mouse.click(move["x"], move["y"])
            return page.evaluate(f"() => {{ {given['script']} }}")

        yield command, browser.version


@contextmanager
def firefox():
    names = {"url": "Navigate", "refresh": "Refresh", "actions": "PerformActions"}
    names |= {"execute/sync": "ExecuteScript", "session": "NewSession"}
    port = free_port()
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # With a proxy that is not there, it can reach nothing but this machine.
        nowhere = {"type": 1, "socks": "127.0.0.1", "socks_port": free_port()}
        nowhere |= {"socks_remote_dns": True, "socks5_remote_dns": True, "failover_direct": False}
        wanted = {f"network.proxy.{name}": value for name, value in nowhere.items()}
        wanted["marionette.port"] = port
        lines = (f"user_pref({json.dumps(pair)[1:-1]});" for pair in wanted.items())
        Path(profile, "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--marionette", "--profile", profile]
        browser = [program("firefox", "firefox-esr"), *flags]
        with running(browser, stdout=subprocess.DEVNULL), connect(port) as line:
            stream = line.makefile("rb")

            def receive():
                length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
                return json.loads(stream.read(int(length)))

            def command(name, **given):
                message = json.dumps([0, 1, f"WebDriver:{names[name]}", given]).encode()
                line.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                assert not error, error
                return result.get("value", result)

            receive()
            yield command, command("session")["capabilities"]["browserVersion"]


@contextmanager
def webkit():
    port, opener = free_port(), build_opener(ProxyHandler({}))

    def request(path, body, method="POST"):
        call = Request(f"http://127.0.0.1:{port}/{path}", json.dumps(body).encode(), method=method)
        return json.load(opener.open(call))["value"]

    with running([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        display = f"DISPLAY=:{screen.stdout.readline().decode().strip()}"
        driver = ["env", display, program("WebKitWebDriver"), f"--port={port}"]
        with running(driver, stdout=subprocess.DEVNULL):
            connect(port).close()
            binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
            options = {
                "webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}
            }
            opened = request("session", {"capabilities": {"alwaysMatch": options}})
            session = f"session/{opened['sessionId']}"
            try:
                yield (
                    lambda name, **given: request(f"{session}/{name}", given),
                    opened["capabilities"]["browserVersion"],
                )
            finally:
                request(session, {}, "DELETE")
