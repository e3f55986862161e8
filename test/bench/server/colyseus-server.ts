/** The baseline: the least that a Colyseus room can do for the same game, on its defaults and with no storage. */
import { Room, Server } from "@colyseus/core";
import { Encoder, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { countPins } from "../../../shared/games/pairing.ts";
import { packScore } from "../../../shared/games/score.ts";
import { randomText, secureRandom } from "../../../shared/random.ts";

const Player = schema({ name: t.string(), scores: t.array("uint8") }, "Player");
const State = schema({ players: t.map(Player) }, "State");

class Game extends Room {
  onCreate({ players }) {
    // As Colyseus asks for a large state. Every room has such a buffer, so small rooms keep the default.
    Encoder.BUFFER_SIZE = Math.max(Encoder.BUFFER_SIZE, players * 128);
    this.state = new State();
    const secret = randomText("abcdef", 4, secureRandom);
    let seq = 0;
    this.onMessage("guess", (client, { guess }) => {
      if (!/^[a-f]{4}$/.test(guess)) throw new Error("That is not a guess.");
      const score = countPins(secret, guess);
      const row = this.state.players.get(client.sessionId).scores.push(packScore(score));
      return { row, score, solved: score.exact === 4, seq: ++seq };
    });
  }

  onJoin(client, { name }) {
    if (name) this.state.players.set(client.sessionId, new Player({ name }));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
server.define("game", Game);
await server.listen(Number(process.argv[2]), "127.0.0.1");
console.log("Colyseus is ready.");
