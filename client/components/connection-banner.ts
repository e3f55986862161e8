import { html, nothing, type TemplateResult } from "lit";
import type { RoomLink } from "../../shared/protocol/link.ts";

export function connectionBanner({ connected, trouble, view }: RoomLink): TemplateResult {
  const safe = view?.you ? " Your seat and guesses are safe." : "";
  const message = connected ? trouble?.message : `Connection lost. Reconnecting…${safe}`;
  return html`<div class="connection" role="status">${message ? html`<p class="banner">${message}</p>` : nothing}</div>`;
}
