/** Large classes, played as fast as the server will go. */
import { inTurn, randomGuess } from "./crowd.ts";
import { createRoom, FOUR_OF_SIX, HALL_SEATS, roomAt } from "./pegrace-clients.ts";
import { scratchFolder, startPegrace } from "./processes.ts";

const GUESSING_AT_ONCE = 250;

/** So many phones join and connect, a few at a time, as our own do. */
export async function seat(room, size: number, firstPlace = 0) {
  const tokens = [];
  const phones = await inTurn(size, async (place) => {
    tokens[place] = await room.join(firstPlace + place);
    return room.connect(tokens[place], { ownScope: size > HALL_SEATS });
  });
  return { tokens, phones };
}

/** Starts a round, in which all but the first phone solve it on their last row. So the round stays open. */
export async function playRound(room, phones, rows: number, game = FOUR_OF_SIX) {
  const secret = randomGuess(game);
  const wrong = () => {
    const guess = randomGuess(game);
    return guess === secret ? wrong() : guess;
  };
  const { round } = await room.command("round/start", { secret });
  const playSeat = async (place: number) => {
    for (let row = 1; row <= rows; row++)
      await phones[place].guess(row === rows && place > 0 ? secret : wrong(), round);
  };
  await inTurn(phones.length, playSeat, GUESSING_AT_ONCE);
}

/** All lose their connections, and all come back in the same instant. */
export function blip(phones) {
  for (const phone of phones) phone.close();
  return Promise.all(phones.map((phone) => phone.enter()));
}

/**
 * Classes that are played once, when first needed. Each call of the result starts a fresh server on a copy of
 * their journal, so that no measurement finds another's caches. With `open`, the last round is still on.
 */
export function saved(...classes) {
  let playing: Promise<{ folder: string; rooms: { code: string; token: string; tokens: string[] }[] }>;
  return async () => {
    playing ??= playAll(classes);
    const { folder, rooms } = await playing;
    const server = await startPegrace([], { copyOf: folder });
    return { server, rooms: rooms.map((room) => ({ ...roomAt(server, room), tokens: room.tokens })) };
  };
}

async function playAll(classes) {
  const server = await startPegrace();
  const rooms = await inTurn(classes.length, (place) => playClass(server, classes[place]), 1);
  const folder = scratchFolder();
  await server.stop({ copyTo: folder });
  return { folder, rooms };
}

async function playClass(server, { size, rounds, rows, game = FOUR_OF_SIX, open = false }) {
  const room = await createRoom(server, "class", game, { rounds });
  const { tokens, phones } = await seat(room, size);
  for (let round = 1; round <= rounds; round++) {
    await playRound(room, phones, rows, game);
    if (!open || round < rounds) await room.command("round/end");
  }
  for (const phone of phones) phone.close();
  return { code: room.code, token: room.token, tokens };
}
