"""Uses the Windows download as a family would, under Wine. scripts/test-platforms runs it."""

import os
import pty
import re
import select
import socket
import subprocess
import sys
import time
import tty
import urllib.request
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[2] / "examples"))
import client

PATIENCE = 180
SCRATCH = Path(sys.argv[1])
HOME = Path(os.environ["WINEPREFIX"], "drive_c/users", os.environ["USER"])
FOLDER = SCRATCH / "Área de Trabalho 猿"
PROGRAM = ["wine", str(FOLDER / "sambiki.exe")]
OPENED = SCRATCH / "opened"


def install():
    """Unpacks where a user might, and gives Wine a browser that only notes the address."""
    (SCRATCH / "unpacked").rename(FOLDER)
    browser = SCRATCH / "xdg-open"
    browser.write_text(f'#!/bin/sh\necho "$1" >"{OPENED}.new" && mv "{OPENED}.new" "{OPENED}"\n')
    browser.chmod(0o755)
    os.environ.update(PATH=f"{SCRATCH}:{os.environ['PATH']}", no_proxy="*", LC_ALL="C.UTF-8")
    os.chdir(FOLDER)


def double_click():
    """Returns the process, and the address that it opened in the browser."""
    OPENED.unlink(missing_ok=True)
    process = subprocess.Popen(PROGRAM, stdin=subprocess.DEVNULL)
    deadline = time.monotonic() + PATIENCE
    while not OPENED.exists():
        assert not process.poll() and time.monotonic() < deadline, "no browser was opened"
        time.sleep(0.1)
    return process, re.match(r"http://[^/]+", OPENED.read_text())[0]


def my_turn(room, token):
    while not (state := client.call(room, token=token))["legal"]:
        time.sleep(0.1)
    return state


def check_server():
    server, address = double_click()
    assert b"<script" in urllib.request.urlopen(address).read()
    assert (HOME / "AppData/Local/Sambiki/sambiki.db").exists()
    second, again = double_click()
    assert (second.wait(PATIENCE), again) == (0, address)

    seats = {"scenario": 1, "seats": ["human", "partner", "partner"]}
    room = "/api/rooms/" + client.call(address + "/api/rooms", seats)["code"]
    token = client.call(f"{address}{room}/seats", {"name": "Conceição"})["token"]
    state = my_turn(address + room, token)
    move = {"turn": state["turn"], "move": state["legal"][0]}
    client.call(f"{address}{room}/moves", move, token)
    before = my_turn(address + room, token)
    server.kill()
    subprocess.run(["wineserver", "--wait"], check=True, timeout=PATIENCE)

    # Meanwhile another program has taken the port.
    port = int(address.rpartition(":")[2])
    with socket.create_server(("127.0.0.1", port)):
        refusal = subprocess.run([*PROGRAM, "serve", "--port", str(port)], timeout=PATIENCE)
        assert refusal.returncode == 1
        server, moved = double_click()
        assert moved != address
        assert my_turn(moved + room, token)["view"] == before["view"]
        assert client.play(moved + room, token)["result"] in ("won", "lost")
    server.kill()


def check_file_names():
    name = "partidas de João 猿.jsonl"
    subprocess.run([*PROGRAM, "simulate", "1", "--games", "1", "--records", name], check=True)
    assert (FOLDER / name).exists()
    subprocess.run([*PROGRAM, "replay", name], check=True, stdout=subprocess.DEVNULL)


def check_console():
    """Wine turns a terminal into a Windows console, in both directions."""
    ours, theirs = pty.openpty()
    tty.setraw(theirs)
    game = subprocess.Popen(
        [*PROGRAM, "play", "--lang", "pt-BR"],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        start_new_session=True,
        env={**os.environ, "NO_COLOR": "1"},
    )

    def expect(pattern):
        shown = b""
        while True:
            text = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", " ", shown.decode(errors="replace"))
            if found := re.search(pattern, text, re.DOTALL):
                return found
            assert select.select([ours], [], [], PATIENCE)[0], f"no {pattern!r} in {text!r}"
            shown += os.read(ours, 4096)

    os.write(ours, expect(r"edição.*?(\d+)\W+Grupos")[1].encode() + b"\r")
    os.write(ours, expect(r"(\d+)\W+Um.grupo.novo")[1].encode() + b"\r")
    expect("nome")
    os.write(ours, "Irmãos\r".encode())
    expect("Irmãos.*Partida.rápida")
    game.kill()
    saves = HOME.glob("AppData/Local/Sambiki/sambiki.db*")
    assert any("Irmãos".encode() in file.read_bytes() for file in saves)


try:
    install()
    check_server()
    check_file_names()
    check_console()
finally:
    subprocess.run(["wineserver", "--kill"])
