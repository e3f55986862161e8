"""A Pegrace player. Run it with:  python3 player.py ROOM_LINK NAME

Improve choose_guess. The rest talks to the server, as docs/protocol.md describes.
"""
import http.client
import json
import pathlib
import random
import sys
import time
import urllib.error
import urllib.request
import uuid


def choose_guess(rules, rows):
    """The next guess. This one is random, and learns nothing from the scores so far.

    rules: {"kind": "code", "symbols": "abcdef", "length": 4, "repeats": True}
       or  {"kind": "number", "min": 1, "max": 20}
    rows:  [{"guess": "abcd", "score": {"exact": 1, "misplaced": 2}}, ...]
       or  [{"guess": "10", "score": {"hint": "high"}}, ...]
    """
    if rules["kind"] == "number":
        return str(random.randint(rules["min"], rules["max"]))
    pick = random.choices if rules["repeats"] else random.sample
    return "".join(pick(rules["symbols"], k=rules["length"]))


def call(url, token=None, body=None):
    """Sends a request until it is answered. Each one that we send is safe to send twice."""
    headers = {"Authorization": "Bearer " + token} if token else {}
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            try:
                response = urllib.request.urlopen(urllib.request.Request(url, data, headers), timeout=40)
            except urllib.error.HTTPError as refusal:
                response = refusal
            if response.status != 429 and response.status < 500:
                return json.load(response)
        except (OSError, http.client.HTTPException, json.JSONDecodeError):
            pass
        print("No answer. Trying again...", file=sys.stderr)
        time.sleep(1)


def must(answer):
    """Stops on a refusal, unless the room has just moved on: the next view shows how."""
    moved_on = ("wrong_phase", "wrong_round", "wrong_row", "no_guesses_left", "paused")
    if not answer["ok"] and answer["error"]["code"] not in moved_on:
        sys.exit(answer["error"]["message"])
    return answer


def seat_id(link, name):
    """The same id gets the same seat, so a program that is run again plays on. Keep the file private."""
    file = pathlib.Path(".pegrace-key")
    try:
        with file.open("x") as new:
            new.write(str(uuid.uuid4()))
    except FileExistsError:
        pass
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"{file.read_text()} {link} {name}"))


def play(link, name):
    server, code = link.rstrip("/").rsplit("/", 1)
    room = f"{server}/api/rooms/{code}"
    seat = must(call(room + "/players", body={"name": name, "requestId": seat_id(room, name)}))
    token = seat["token"]
    print("Joined. Waiting for a round.", flush=True)
    seq = -1
    while True:
        view = must(call(f"{room}?scope=own&after={seq}", token))["view"]
        seq = view["seq"]
        me = next(player for player in view["players"] if player["id"] == seat["playerId"])
        if view["phase"] == "playing" and me["status"] == "playing" and not view["paused"]:
            rows = view["you"]["rows"]
            guess = choose_guess(view["rules"], rows)
            turn = {"guess": guess, "round": view["round"], "row": len(rows) + 1}
            answer = must(call(room + "/round/guess", token, turn))
            if answer["ok"]:
                print(f"Round {view['round']}, guess {turn['row']}: {guess} {answer['score']}", flush=True)
        elif "round:ready" in view["can"] and view["phase"] in ("lobby", "results") and not me.get("ready"):
            must(call(room + "/round/ready", token, {"round": view["round"] + 1}))


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[1].startswith(("http://", "https://")):
        sys.exit("Usage: python3 player.py ROOM_LINK NAME")
    try:
        play(sys.argv[1], sys.argv[2])
    except KeyboardInterrupt:
        sys.exit(130)
