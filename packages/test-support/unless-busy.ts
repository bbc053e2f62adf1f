/** A summary less its warning of a busy machine, which depends on what else the machine is doing. */
export const unlessBusy = <Summary extends { warnings: readonly string[] }>(summary: Summary) => ({
  ...summary,
  warnings: summary.warnings.filter((warning) => !warning.includes('The machine was busy')),
});
