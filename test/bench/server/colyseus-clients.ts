/**
 * Colyseus's players, on its own SDK. Everyone in a room is sent the same patches, so one reader decodes them
 * and the rest only note when each arrived, as with Pegrace.
 */
import { inTurn, sum } from "./crowd.ts";
import { startColyseus } from "./processes.ts";

// The SDK then falls back to ws, which Pegrace's players use too.
delete globalThis.WebSocket;
const { Client } = await import("@colyseus/sdk");

export const colyseus = { start: startColyseus, openRoom };

async function openRoom({ url }, { players: size, screens }) {
  const sdk = new Client(url);
  const positions = [];
  const reader = await sdk.create("game", { name: "Player 0", players: size });
  const rowsSeen = () => sum([...reader.state.players.values()].map(({ scores }) => scores.length));
  const first = clientFor(reader, positions, () => positions.push(rowsSeen()));
  const enter = async (options) => clientFor(await sdk.joinById(reader.roomId, options), positions);
  return {
    // Patches go out in order of arrival, so screens come early, as a teacher's do.
    screens: await inTurn(screens, () => enter({})),
    players: [first, ...(await inTurn(size - 1, (place) => enter({ name: `Player ${place + 1}` })))],
    rowsSeen,
  };
}

function clientFor(room, positions: number[], afterReading = undefined) {
  const { serializer } = room;
  const decode = serializer.patch.bind(serializer);
  const times = [];
  room.reconnection.enabled = false;
  if (!afterReading) serializer.setState = () => {};
  serializer.patch = (...patch) => {
    times.push(performance.now());
    if (!afterReading) return;
    decode(...patch);
    afterReading();
  };
  const { ws } = room.connection.transport;
  return {
    times,
    positions,
    guess: (guess: string) => room.request("guess", { guess }),
    bytes: () => ws._socket.bytesRead,
    close: () => ws.terminate(),
  };
}
