import { expect, test } from "vitest";
import { findRoomCode } from "../../../shared/protocol/room-code.ts";

test.each([
  "bcd fgh",
  "BCDFGH.",
  '"BCD-FGH"',
  "#BCDFGH",
  "BCDFGH?fbclid=x",
  "/BCDFGH.",
  "/BCD%20FGH%E3%80%82",
  "http://192.168.1.20:3000/BCDFGH/",
  "https://school.example/pgrcxx/BCDFGH?fbclid=x/ZZZZZZ",
  "https://school.example/BCDFGH/host#ZZZZZZ",
  "(https://school.example/bcdfgh).",
  "Join at https://school.example/BCDFGH. See you!",
])("%j holds the code", (pasted) => expect(findRoomCode(pasted)).toBe("BCDFGH"));

test.each(["", "BCDFG", "BCDFGHJ", "BCDFGH1", "ABCDEF", "https://school.example/", "/new/race?x=BCDFGH"])(
  "%j holds no code",
  (pasted) => expect(findRoomCode(pasted)).toBeNull(),
);
