import { html, type TemplateResult } from "lit";
import type { Problem } from "../../shared/result.ts";
import { brand, heading } from "../components/page.ts";

const PROBLEM_TITLES: Partial<Record<Problem["code"], string>> = {
  room_not_found: "This room is not here",
  room_locked: "This room is locked",
  removed: "You were removed",
  bad_token: "This seat is gone",
  unavailable: "No connection",
};

const HOME_LINK = html`<a class="button primary" href="./">Back to the start</a>`;

export function noticePage(title: string, message: string, actions: unknown = HOME_LINK): TemplateResult {
  return html`
    <div class="page narrow">
      <header>${brand()}</header>
      <main class="card stack">${heading(title)}<p>${message}</p>${actions}</main>
    </div>`;
}

export function problemPage({ code, message }: Problem, actions?: unknown): TemplateResult {
  const gone =
    "Check the code with your host. A room is deleted when its host says so, or after it has been idle for long.";
  return noticePage(
    PROBLEM_TITLES[code] ?? "That did not work",
    code === "room_not_found" ? gone : message,
    actions,
  );
}

export function connectingPage(trouble?: Problem): TemplateResult {
  return html`
    <div class="page narrow">
      <header>${brand()}</header>
      <main class="stack">
        <h1 class="loading">Connecting…</h1>
        <p class="${trouble ? "" : "later"} muted centred" role="status">${trouble?.message ?? "This is slow. Check your Wi-Fi; we will keep trying."}</p>
      </main>
    </div>`;
}
