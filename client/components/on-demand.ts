import { html, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";

type Load = () => Promise<unknown>;

const loads = new Map<Load, Promise<boolean>>();
const loaded = new Set<Load>();

/** Shows `content` once the code for its elements has arrived. `load` must be the same function each time. */
export function onDemand(load: Load, content: TemplateResult): TemplateResult {
  const loading =
    loads.get(load) ??
    load().then(
      () => Boolean(loaded.add(load)),
      () => false,
    );
  loads.set(load, loading);
  const shown = loaded.has(load) ? content : loading.then((arrived) => (arrived ? content : failed()));
  return html`${until(shown, html`<p class="loading" role="status">Loading…</p>`)}`;
}

/** Browsers do not fetch a module again after a failure, so only a reload helps. */
function failed(): TemplateResult {
  return html`
    <p class="loading" role="alert">
      This part did not load. <button class="link" @click=${() => location.reload()}>Reload</button>
    </p>`;
}
