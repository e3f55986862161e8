import { expect, test } from "vitest";
import { nameKey, parseName } from "../../../server/game/names.ts";
import { judgeName } from "../../../server/game/rude-names.ts";

test.each([
  ...["Mei Fu", "Bích Ngọc", "Jan De Cock", "Dykes", "n165", "Dick Van Dyke", "Nguyễn Văn Phúc", "Ana L"],
  ...[
    "An Al",
    "Abo Bakr",
    "O'Neil",
    "Fu Xi",
    "Li Shi Tao",
    "Nigar",
    "Shital",
    "Hancock",
    "Sam 2",
    "J. K. Lee",
  ],
  ...[
    "Соколов",
    "Сика Анна",
    "Νίκος",
    "李明",
    "محمد",
    "Chris Hitchens",
    "Nazia",
    "Cass",
    "Đức Dũng",
    "Zoë 🦊",
  ],
])("%s is fine", (name) => expect(judgeName(name)).toBe("fine"));

test.each([
  ...["f u ck", "f.u.c.k", "fuc k", "Mr sh it", "a s s", "bitchboy", "b1tchboy", "shitlord", "ｆｕｃｋ"],
  ...["fu\u200Dck", "fu\u2800ck", "fuсk", "вitch", "faggotron", "n1ggerman", "BigAss", "a55", "fück"],
])("%s is rude", (name) => expect(judgeName(name)).toBe("rude"));

test.each(["Big Dick", "Cock", "Kike García", "Slutsky", "Hitler", "Bit Chow", "Sаm"])(
  "%s is left to the teacher",
  (name) => {
    expect(judgeName(name)).toBe("doubtful");
  },
);

test.each(["Ada\u2800", "\u3164Ada", "A\u200Dda", "Аdа", "ａｄａ", "Ada \u200C"])(
  "%j is Ada's twin",
  (name) => {
    expect(nameKey(name)).toBe(nameKey("Ada"));
  },
);

test("names that look different stay apart, and case never parts them", () => {
  expect(nameKey("Zoë")).not.toBe(nameKey("Zoe"));
  expect(nameKey("Анна")).not.toBe(nameKey("Anna"));
  expect(nameKey("АННА")).toBe(nameKey("Анна"));
});

test("a name of blanks is empty", () => {
  expect(parseName({ seats: [] }, "\u2800\u3164").error.reason).toBe("name.empty");
});
