import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { visit } from "./browser.ts";
import { http, roomAt } from "./clients.ts";

/** A class list made through the API, with its teacher on the class's page. */
export async function classInBrowser(server, students, options = {}) {
  const roster = await http(server, "rosters", { body: { title: "8B Maths", students } });
  expect(roster).toMatchObject({ ok: true });
  const teacher = await visit(server, `classes#${roster.token}`, { size: "laptop", ...options });
  await teacher.follow("8B Maths");
  await teacher.sees("Start a lesson");
  return { roster, teacher, cards: roster.students.map(({ card }) => card) };
}

export async function openLesson(server, { code, token }, { settings, ...body } = {}) {
  const request = { mode: "class", roster: code, settings: { countdownSeconds: 0, ...settings }, ...body };
  const created = await http(server, "rooms", { token, body: request });
  expect(created).toMatchObject({ ok: true });
  return roomAt(server, created);
}

/** The text of the file that a button downloads. */
export async function downloaded(user, button) {
  const [file] = await Promise.all([user.page.waitForEvent("download"), user.press(button)]);
  return readFileSync(await file.path(), "utf8");
}

/** All that a browser would still know once its tabs are closed. */
export const lastingData = ({ page }) => page.evaluate(() => JSON.stringify(localStorage));
