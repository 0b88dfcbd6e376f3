#!/usr/bin/env python3
"""An outside bot. It reads one view a line, and answers each with one move.

    sambiki simulate 5 --bots "exec:python3 examples/bot.py,partner,partner"

It plays its strongest monkey until it has two tricks, and then its weakest. It knows the plain rules,
trumps and bids, and no talk or other twist.
"""

import json
import sys


def strength(play, led):
    colour, pose = play["play"]
    return (play.get("banana", False), colour == led, pose)


def choose(view):
    me, events = view["seat"], view["events"]
    hand, trick, taken = [], [], 0
    for event in events:
        if "roll" in event:
            hand = event["roll"][me].split()
        elif "play" in event:
            trick.append(event)
        if len(trick) == 3:
            # Among equals the later monkey wins.
            led = trick[0]["play"][0]
            taken += max(reversed(trick), key=lambda play: strength(play, led))["seat"] == me
            trick = []
    if not hand:
        return {"seat": me, "bid": 2}

    following = [monkey for monkey in hand if trick and monkey[0] == trick[0]["play"][0]]
    pick = max if taken < 2 else min
    return {"seat": me, "play": pick(following or hand, key=lambda monkey: monkey[1])}


for line in sys.stdin:
    # Without the flush, the answer would wait in a buffer, and the game with it.
    print(json.dumps(choose(json.loads(line))), flush=True)
