/**
 * Pegrace's players, speaking Socket.IO's wire format over bare WebSockets: thousands of whole clients would
 * cost more than the server does. Each notes when it heard of which position. One reader a room keeps a view.
 */
import WebSocket from "ws";
import { applyChanges } from "../../../shared/protocol/changes.ts";
import { inTurn, sum } from "./crowd.ts";
import { startPegrace } from "./processes.ts";

const SETTINGS = { countdownSeconds: 0, ranking: "fewest" };
const GAME = { kind: "code", symbols: "abcdef", length: 4, maxGuesses: null };
const NEWS = /^42\["room:(?:view|changes)",\{.*?"seq":(\d+)/;

export const pegrace = { start: startPegrace, openRoom };

async function openRoom(server, { players: size, screens }) {
  const room = await createRoom(server, screens === 0 ? "race" : "class");
  const tokens = [room.token];
  if (screens > 1) tokens.push((await room.command("room/projector")).token);
  const others = await inTurn(screens, (place) => room.connect(tokens[place]));
  const players = await inTurn(size, async (place) =>
    room.connect(screens === 0 && place === 0 ? room.token : await room.join(place), place === size - 1),
  );
  await room.command("round/start");
  const rowsSeen = () => sum(players.at(-1).view.players.map(({ rows }) => rows.length));
  return { ...room, players, screens: others, rowsSeen };
}

export async function createRoom({ url, port }, mode: string) {
  const post = async (path: string, body = {}, token = undefined) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(`${url}/api/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    return accepted(await response.json());
  };
  const { code, token } = await post("rooms", { mode, game: GAME, settings: SETTINGS });
  return {
    token,
    join: async (place: number) => (await post(`rooms/${code}/players`, { name: `Player ${place}` })).token,
    connect: (seatToken: string, reads = false) => new Client(port, code, reads).enter(seatToken),
    command: (path: string, body = {}) => post(`rooms/${code}/${path}`, body, token),
    async report() {
      const headers = { authorization: `Bearer ${token}` };
      return (await fetch(`${url}/api/rooms/${code}/report.csv`, { headers })).text();
    },
  };
}

class Client {
  readonly times = [];
  readonly positions = [];
  view = undefined;
  private readonly socket;
  private readonly acks = new Map();
  private rows = 0;
  private entered;

  constructor(
    port: number,
    code: string,
    private readonly reads: boolean,
  ) {
    const address = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket&room=${code}`;
    this.socket = new WebSocket(address, { skipUTF8Validation: true });
    this.socket.on("message", (data) => this.hear(data));
  }

  enter(token: string) {
    this.socket.once("message", () => this.socket.send(`40${JSON.stringify({ token })}`));
    return new Promise((resolve) => {
      this.entered = () => resolve(this);
    });
  }

  guess(guess: string) {
    const row = ++this.rows;
    this.socket.send(`42${row}${JSON.stringify(["round:guess", { guess, round: 1, row }])}`);
    return new Promise((resolve) => this.acks.set(row, resolve)).then(accepted);
  }

  bytes() {
    return this.socket._socket.bytesRead;
  }

  close() {
    this.socket.terminate();
  }

  private hear(data: Buffer) {
    const head = data.latin1Slice(0, Math.min(data.length, 80));
    const news = NEWS.exec(head);
    if (news) {
      this.times.push(performance.now());
      this.positions.push(Number(news[1]));
      if (this.reads) this.read(JSON.parse(data.toString().slice(2)));
      this.entered();
    } else if (head.startsWith("43")) {
      const text = data.toString();
      this.acks.get(Number.parseInt(text.slice(2), 10))(JSON.parse(text.slice(text.indexOf("[")))[0]);
    } else if (head === "2") {
      this.socket.send("3");
    } else if (head.startsWith("44")) {
      throw new Error(`Pegrace refused a connection: ${data}`);
    }
  }

  private read([event, payload]) {
    this.view = event === "room:view" ? payload : applyChanges(this.view, payload);
    if (!this.view) throw new Error("Pegrace left a gap in a room's changes.");
  }
}

function accepted(answer) {
  if (!answer.ok) throw new Error(`Pegrace refused: ${answer.error.message}`);
  return answer;
}
