import type { Fighter } from './fighter'
import type { Table } from './table'

export function distract(table: Table, by: string, giant: Fighter, penalty: number): void {
  const { fight } = table
  // One that comes from a counterattack is for the giant's next action, not the one that is ending.
  const ending = fight.steps.find((step) => step.type === 'end-action' && step.by === giant.id)
  fight.steps = fight.steps.filter((step) => step !== ending)
  giant.distraction = ending ? penalty : Math.max(giant.distraction, penalty)
  table.fact('distracts', by, giant.id, `−${penalty}`)
}
