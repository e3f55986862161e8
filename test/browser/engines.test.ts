import { expect, test } from "vitest";
import { createRoom } from "../support/clients.ts";
import { FIREFOX, openFirefox, openWebKit, type Tab, WEBKIT } from "../support/other-browsers.ts";
import { drawsAaaa } from "../support/random.ts";
import { testServer } from "../support/server.ts";

const PATIENCE = { timeout: 1000 * Number(process.env.PATIENCE ?? 30), interval: 200 };

function player(tab: Tab) {
  const sees = (text) => expect.poll(() => tab.evaluate("document.body.innerText"), PATIENCE).toMatch(text);
  /** The middle of the button or field's label that starts with these words, once it shows. */
  async function find(selector, words) {
    const script = `[...document.querySelectorAll("${selector}")]
      .filter((each) => each.offsetWidth && new RegExp("^${words}$", "m").test(each.innerText.trim()))
      .map((each) => (each.scrollIntoView({ block: "center" }), each.getBoundingClientRect()))
      .map((box) => [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)])`;
    let found = [];
    await expect.poll(async () => (found = await tab.evaluate(script)), PATIENCE).not.toEqual([]);
    return found[0];
  }
  return {
    sees,
    async join(server, room, name) {
      await tab.open(server.url + room.code);
      await tab.click(...(await find("label", "Your name.*")));
      await tab.type(name);
      await tab.click(...(await find("button", "Join")));
      const names = async () => (await room.host.view()).players.map((each) => each.name);
      await expect.poll(names, PATIENCE).toContain(name);
    },
    async guess(keys, score) {
      await find("button", "Guess");
      await tab.type(`${keys}\n`);
      await expect
        .poll(() => tab.evaluate("document.querySelectorAll('.row.pending').length"), PATIENCE)
        .toBe(0);
      await sees(score);
    },
  };
}

for (const [engine, isInstalled, open] of [
  ["Firefox", FIREFOX, openFirefox],
  ["WebKit", WEBKIT, openWebKit],
]) {
  test.skipIf(!isInstalled)(`a class round and a race are played in ${engine}`, async () => {
    const server = await testServer({ now: Date.now, random: drawsAaaa });
    const sam = player(await open());

    const lesson = await createRoom(server, { mode: "class" });
    await sam.join(server, lesson, "sam");
    await lesson.host.must("round:start", { secret: "abcc" });
    await sam.guess("adef", /1 exact/);
    await sam.guess("abcc", /Cracked in 2/);
    // The review comes from the solver's worker.
    await sam.sees(/Skill/i);

    const race = await createRoom(server, { mode: "race", name: "Ann" });
    await sam.join(server, race, "sam");
    await race.host.must("round:start");
    await sam.guess("aabb", /2 exact/);
    await sam.guess("aaab", /3 exact/);
    await sam.guess("aaaa", /Cracked in 3|You win/);
    expect((await race.host.view()).phase).toBe("results");
  });
}
