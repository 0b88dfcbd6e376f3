#!/usr/bin/env python3
"""Take a seat at a Sambiki table and play one game. Needs only Python's standard library.

    examples/client.py http://localhost:8080          # open a room with two partners
    examples/client.py http://localhost:8080 BCDFGH   # join a room that has a free seat

Replace choose() to make a bot of your own. docs/api.md describes the routes.
"""

import argparse
import json
import random
import sys
import time
import urllib.error
import urllib.request


def choose(view, legal):
    """Pick one of `legal`. `view` is the game so far, as this seat has seen it."""
    return random.choice(legal)


class Refusal(Exception):
    def __init__(self, body):
        super().__init__(body["message"])
        self.code = body["error"]


def call(url, body=None, token=None):
    """GET `url`, or POST `body` to it, and return the answer."""
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    try:
        with urllib.request.urlopen(
            urllib.request.Request(url, data, headers), timeout=30
        ) as answer:
            return json.load(answer)
    except urllib.error.HTTPError as error:
        if error.headers.get_content_type() != "application/json":
            raise
        raise Refusal(json.load(error)) from None


def play(room, token):
    """Play until the game is over, and return its last state."""
    state = call(room, token=token)
    while state["result"] == "unfinished":
        if not state["legal"]:
            # Polling keeps this example free of dependencies; the WebSocket pushes the same state.
            time.sleep(0.1)
            state = call(room, token=token)
            continue
        move = choose(state["view"], state["legal"])
        try:
            state = call(f"{room}/moves", {"turn": state["turn"], "move": move}, token)
            print("Played", json.dumps(move))
        except Refusal as refusal:
            if refusal.code not in ("stale_turn", "not_playing"):
                raise
            state = call(room, token=token)
    return state


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("server", help="the address that `sambiki serve` printed")
    parser.add_argument("code", nargs="?", help="a room to join")
    parser.add_argument("--name", default="Example bot")
    parser.add_argument("--scenario", type=int, default=1, help="for a new room (default: 1)")
    args = parser.parse_args()

    rooms = args.server.rstrip("/") + "/api/rooms"
    new_room = {"scenario": args.scenario, "seats": ["human", "partner", "partner"]}
    code = args.code or call(rooms, new_room)["code"]
    place = call(f"{rooms}/{code}/seats", {"name": args.name})
    print(f"In seat {place['seat']} of room {code}", flush=True)
    print("The team", play(f"{rooms}/{code}", place["token"])["result"])


if __name__ == "__main__":
    try:
        main()
    except (Refusal, OSError, ValueError) as failure:
        sys.exit(f"client.py: {failure}")
