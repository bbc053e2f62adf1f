const TOLERANCE = 1e-3;

/** The costs and the work of a list of results, as a task reports them. */
export function outcomeOf(results) {
  const outcome = { costs: [], expanded: 0, generated: 0, stored: 0 };
  for (const { status, cost, stats } of results) {
    outcome.costs.push(status === 'solved' ? cost : null);
    outcome.expanded += stats.expanded;
    outcome.generated += stats.generated;
    outcome.stored = Math.max(outcome.stored, stats.stored);
  }
  return outcome;
}

/** A fast wrong answer is no result. A contestant that promises no optimum sets `isExempt`. */
export function confirmAnswers({ title, costs, generated }, results) {
  const held = Object.entries(results).filter(([, result]) => !result.isExempt);
  for (const [contestant, result] of held) {
    const expected = costs ?? held[0][1].costs;
    const isRight =
      result.costs.length === expected.length &&
      result.costs.every((cost, at) => Math.abs((cost ?? NaN) - expected[at]) < TOLERANCE);
    if (!isRight) throw new Error(`${title}: ${contestant} gave ${result.costs}, not ${expected}.`);
    if (generated !== undefined && result.generated !== generated) {
      throw new Error(`${title}: ${contestant} made ${result.generated} nodes, not ${generated}.`);
    }
  }
}
