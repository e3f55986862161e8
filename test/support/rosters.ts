import { expect } from "vitest";
import { http, member, roomAt } from "./clients.ts";

const OK = { ok: true };

/** A new class list, as its teacher holds it. */
export async function createClass(server, students = ["Ada", "Bo", "Cy"], { token, ...body } = {}) {
  const created = await http(server, "rosters", { token, body: { title: "8B", students, ...body } });
  expect(created).toMatchObject(OK);
  return classAt(server, created);
}

/** The same class, through this server. */
export function classAt(server, { code, token, students }) {
  const ask = (path, body) => http(server, `rosters/${code}${path}`, { token, body });
  return {
    code,
    token,
    students,
    cards: students.map(({ card }) => card),
    ask,
    async edit(path, body) {
      const answer = await ask(`/${path}`, body);
      expect(answer).toMatchObject(OK);
      return answer.roster;
    },
    marks: async () => (await ask("/marks.json")).marks,
    /** For each student by name, "solved/played" in each lesson. */
    async tallies() {
      const { marks } = await ask("/marks.json");
      const tally = (mark) => mark && `${mark.solved}/${mark.played}`;
      return Object.fromEntries(marks.students.map(({ name, lessons }) => [name, lessons.map(tally)]));
    },
    async csv(query = "") {
      const headers = { authorization: `Bearer ${token}` };
      const response = await fetch(`${server.url}api/rosters/${code}/marks.csv${query}`, { headers });
      return (await response.text()).trimEnd().split(/\r?\n/);
    },
    async lesson(settings = {}, rest = {}) {
      const body = { mode: "class", roster: code, settings: { countdownSeconds: 0, ...settings }, ...rest };
      const created = await http(server, "rooms", { token, body });
      expect(created).toMatchObject(OK);
      return lessonAt(server, created);
    },
  };
}

export function lessonAt(server, { code, token }) {
  const room = roomAt(server, { code, token });
  return {
    ...room,
    token,
    async seat(...cards) {
      const seat = await room.tryJoin({ cards });
      expect(seat).toMatchObject(OK);
      return member(server, code, seat);
    },
  };
}
