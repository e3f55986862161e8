import { mkdirSync } from "node:fs";
import axe from "axe-core";
import { expect } from "vitest";

/**
 * Holds a screen to WCAG 2.2 AA and to axe's best practices, in light and dark, and checks that nothing spills
 * over sideways. With SCREENSHOTS=folder it also saves pictures to look at.
 */
export async function inspect({ page }, name) {
  const folder = process.env.SCREENSHOTS;
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    if (folder) {
      mkdirSync(folder, { recursive: true });
      const fullPage = (await page.locator("dialog[open]").count()) === 0;
      await page.screenshot({ path: `${folder}/${name}.${colorScheme}.png`, fullPage });
    }
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }),
    );
    const found = violations.map(
      ({ id, nodes: [first] }) => `${id} at ${first.target}: ${first.failureSummary}`,
    );
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
  }
  const spills = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog[open], .board .rows, .card")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.tagName}.${box.className}`),
  );
  expect.soft(spills, `${name} spills over sideways`).toEqual([]);
}
