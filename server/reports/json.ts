import type { ReportParts } from "./facts.ts";

/** The whole answer, `{ ok, report }`, a board at a time. */
export function* reportJson({ rounds, mostRows: _mostRows, ...report }: ReportParts): Generator<string> {
  yield `{"ok":true,"report":${unclosed(report)},"rounds":[`;
  for (const [place, { boards, ...round }] of rounds.entries()) {
    yield `${place > 0 ? "," : ""}${unclosed(round)},"boards":[`;
    let separator = "";
    for (const [, board] of boards()) {
      yield separator + JSON.stringify(board);
      separator = ",";
    }
    yield "]}";
  }
  yield "]}}";
}

function unclosed(fields: object): string {
  return JSON.stringify(fields).slice(0, -1);
}
