import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Game } from "../../shared/games/game.ts";
import { causeOf, Failure } from "./failure.ts";
import { tell } from "./output.ts";

/**
 * Opens the file at once and reads its secrets later, so that a wrong path is reported before any menu.
 * Reading them says how many there were.
 */
export async function openSecretFile(path: string): Promise<(game: Game) => string[]> {
  const { describeSecretList, MAX_SECRET_FILE_BYTES, readSecretFile } = await import(
    "../../shared/games/secret-list.ts"
  );
  // `end` is inclusive: the one byte past the limit is how the reader knows that the file is too large.
  const bytes = await buffer(createReadStream(path, { end: MAX_SECRET_FILE_BYTES })).catch((error) => {
    throw new Failure(`Cannot read ${path}: ${causeOf(error)}.`);
  });
  return (game) => {
    const list = readSecretFile(game, bytes);
    if (!list.ok) throw new Failure(`${path}: ${list.error.message}`);
    tell(describeSecretList(list));
    return list.secrets;
  };
}
