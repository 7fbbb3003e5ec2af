import { RecordSet } from '@shared/campaign/record-set'
import { copyFight } from '@shared/encounter/copy-fight'
import { ORDERS, type Fight } from '@shared/encounter/fight'
import { fightFrom } from '@shared/fights/start-fight'
import { fromHere } from '@shared/rehearsal/forecast'
import { playFight } from '@shared/rehearsal/play'
import { cannotRehearse, Rehearsal } from '@shared/rehearsal/rehearsal'
import { tacticianFor, TACTICS } from '@shared/rehearsal/tactics'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import { expect, test } from 'vitest'
import { PISTOL, Scene, SWORD } from '../encounter/scene'

const reportOf = (fight: Fight, runs = 300) => new Rehearsal(fromHere(fight)).play(runs).report()

function expectPlayable(fight: Fight) {
  for (const tactics of TACTICS)
    expect(new Rehearsal(fromHere(fight), tacticianFor(tactics)).play(2).report().runs).toBe(2)
}

test.each(ORDERS)(
  'in the %s order it goes by how things stand, and neither reads nor moves the dice',
  (order) => {
    const cast = { Ana: { weapons: [SWORD] }, Bo: { weapons: [SWORD], count: 3 } }
    const scene = new Scene(cast, { order }).do({ type: 'next-round' })
    const before = structuredClone(scene.fight)
    const report = reportOf(scene.fight)
    expect(scene.fight).toEqual(before)
    expect(reportOf({ ...before, generator: [1, 2, 3, 4] })).toEqual(report)

    for (const name of ['Bo 1', 'Bo 2']) scene.do({ type: 'leave', fighterId: scene.id(name), how: 'fled' })
    expect(reportOf(scene.fight).heroWins).toBeGreaterThan(report.heroWins + 60)
  },
)

test('someone who is knocked out and bleeding can still die, however late the round', () => {
  const wounds = [{ severity: 'exceptional' as const, bleedsOutIn: 3 }]
  const scene = new Scene({
    Ana: { role: 'player', vitals: { down: 'knocked-out', wounds } },
    Cy: { side: 'a' },
    Bo: {},
  }).do({ type: 'next-round' })
  scene.fight.round = 120
  const { anyHeroKilled, draws } = reportOf(scene.fight, 50)
  expect(anyHeroKilled).toBeGreaterThan(35)
  expect(draws).toBeLessThan(5)
})

test('it takes up a hold, a grapple and an opening', () => {
  const cast = { Ana: { weapons: [PISTOL] }, Bo: { weapons: [SWORD] }, Cy: { weapons: [PISTOL] } }
  const scene = new Scene(cast, { order: 'phased', asks: 'nobody', map: 'A - B' })
  scene.do({ type: 'open-with', fighterId: scene.id('Cy'), style: 'snap' }).do({ type: 'next-round' })
  scene.do({ type: 'hold', fighterId: scene.fight.actingId! })
  expectPlayable(scene.fight)
  Object.assign(scene.get('Ana'), {
    zoneId: scene.get('Bo').zoneId,
    grappling: [scene.id('Bo')],
    heldBy: scene.id('Bo'),
  })
  scene.get('Bo').grappling = [scene.id('Ana')]
  expectPlayable(scene.fight)
})

test.each(ORDERS)('in the %s order it takes up the sample fights at any point', (order) => {
  const campaign = new RecordSet(sampleCampaign())
  for (const encounter of campaign.all('encounter')) {
    const start = fightFrom({ ...encounter, order }, campaign, 1)
    const states: Fight[] = []
    playFight(start, start.generator, tacticianFor('shrewd'), (_, fight) => states.push(copyFight(fight)))
    for (const state of states.slice(0, 15)) if (!cannotRehearse(state)) expectPlayable(state)
  }
})
