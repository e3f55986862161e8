import { Command } from "commander";
import { stopWhenOutputFails } from "./output.ts";
import { parseRoomLink } from "./room/address.ts";
import type { JoinFlags } from "./room/seat.ts";

const EXAMPLES = `
In the room, type a guess, or /help for the commands. Your seat is kept when you stop:
run the same command again to get it back.

Example:
  $ pegrace join http://192.168.1.20:3000/BCDFGH --name Ada`;

export function joinCommand(): Command {
  return new Command("join")
    .description("play in a live room, beside the browsers")
    .argument("<url>", "the room's link")
    .option("--name <name>", "your name in the room (default: a generated one)")
    .option("--seat-code <digits>", "take over a seat in a class, with the code that its host gave you")
    .option("--card <card>", "play as the student with this card; repeat it to share a board", addCard)
    .addHelpText("after", EXAMPLES)
    .hook("preAction", stopWhenOutputFails)
    .action(join);
}

function addCard(card: string, earlier: string[] = []): string[] {
  return [...earlier, card];
}

async function join(url: string, flags: JoinFlags): Promise<void> {
  const address = parseRoomLink(url);
  // Loaded here, so that the other commands start without Socket.IO.
  const { visitRoom } = await import("./room/visit.ts");
  await visitRoom(address, flags);
}
