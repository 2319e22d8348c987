// Checks a page with axe-core.
import axe from "axe-core";

/** What axe finds serious or critical, a line for each element. */
export async function seriousFaults(page, options = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (given) => (await window.axe.run({ resultTypes: ["violations"], ...given })).violations,
    options,
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 100)} ${node.any[0]?.message}`));
}
