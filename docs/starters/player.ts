// A Pegrace player. Run it with:  node player.ts ROOM_LINK NAME
// Before Node 22.18:              npx tsx player.ts ROOM_LINK NAME
//
// Improve chooseGuess. The rest talks to the server, as docs/protocol.md describes.
import { createHash, randomInt, randomUUID } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

type Rules =
  | { kind: "code"; symbols: string; length: number; repeats: boolean }
  | { kind: "number"; min: number; max: number };
type Score = { exact?: number; misplaced?: number; hint?: "high" | "low" | "correct" };
type Row = { guess: string; score: Score };

/** The next guess. This one is random, and learns nothing from the rows played so far. */
function chooseGuess(rules: Rules, _rows: Row[]): string {
  if (rules.kind === "number") return String(randomInt(rules.min, rules.max + 1));
  let guess = "";
  while (guess.length < rules.length) {
    const symbol = rules.symbols.charAt(randomInt(rules.symbols.length));
    if (rules.repeats || !guess.includes(symbol)) guess += symbol;
  }
  return guess;
}

interface View {
  seq: number;
  can: string[];
  phase: "lobby" | "countdown" | "playing" | "results";
  paused: boolean;
  round: number;
  rules: Rules;
  players: { id: number; status: string; ready?: true }[];
  you: { id: number; rows: Row[] };
}

/** These refusals mean that the room has just moved on: the next view shows how. */
const MOVED_ON = ["wrong_phase", "wrong_round", "wrong_row", "no_guesses_left", "paused"];

/** Sends a request until it is answered. Each one that we send is safe to send twice. */
async function call<Fields>(url: string, token?: string, body?: object): Promise<Fields> {
  for (;;) {
    try {
      const response = await fetch(url, {
        method: body ? "POST" : "GET",
        headers: token ? { authorization: `Bearer ${token}` } : {},
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(40_000),
      });
      const answer = (await response.json()) as Fields & { error?: { code: string; message: string } };
      if (!answer.error || MOVED_ON.includes(answer.error.code)) return answer;
      if (response.status !== 429 && response.status < 500) stop(answer.error.message);
    } catch {
      // The network or the server is down, and may come back.
    }
    console.error("No answer. Trying again...");
    await sleep(1000);
  }
}

/** The same id gets the same seat, so a program that is run again plays on. Keep the file private. */
function seatId(room: string, name: string): string {
  const file = ".pegrace-key";
  if (!existsSync(file)) writeFileSync(file, randomUUID());
  return createHash("sha256")
    .update(`${readFileSync(file, "utf8")} ${room} ${name}`)
    .digest("hex");
}

async function play(link: string, name: string): Promise<void> {
  const room = link.replace(/\/([^/]+)\/*$/, "/api/rooms/$1");
  const joining = { name, requestId: seatId(room, name) };
  const { token } = await call<{ token: string }>(`${room}/players`, undefined, joining);
  console.log("Joined. Waiting for a round.");
  let seq = -1;
  for (;;) {
    const { view } = await call<{ view: View }>(`${room}?scope=own&after=${seq}`, token);
    const { phase, round, you } = view;
    const me = view.players.find((player) => player.id === you.id);
    seq = view.seq;
    if (phase === "playing" && me?.status === "playing" && !view.paused) {
      const turn = { guess: chooseGuess(view.rules, you.rows), round, row: you.rows.length + 1 };
      const { score } = await call<{ score?: Score }>(`${room}/round/guess`, token, turn);
      if (score) console.log(`Round ${round}, guess ${turn.row}: ${turn.guess}`, score);
    } else if (view.can.includes("round:ready") && (phase === "lobby" || phase === "results") && !me?.ready) {
      await call(`${room}/round/ready`, token, { round: round + 1 });
    }
  }
}

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

const [link = "", name] = process.argv.slice(2);
if (!/^https?:\/\//.test(link) || name === undefined) stop("Usage: node player.ts ROOM_LINK NAME");
void play(link, name);
