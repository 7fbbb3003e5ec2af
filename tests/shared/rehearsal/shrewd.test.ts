import { RecordSet } from '@shared/campaign/record-set'
import { ORDERS } from '@shared/encounter/fight'
import { fightFrom } from '@shared/fights/start-fight'
import { Rehearsal } from '@shared/rehearsal/rehearsal'
import { replay } from '@shared/rehearsal/replay'
import { Tactician, tacticianFor } from '@shared/rehearsal/tactics'
import type { Power } from '@shared/rules/sheet'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import { describe, expect, test } from 'vitest'
import { PISTOL, Scene, SWORD, type Setting, type Who } from '../encounter/scene'

const SWORDSMAN: Who = { Prowess: 13, Strength: 12, weapons: [SWORD], armor: { body: 4, head: 0 } }
const GUNMAN: Who = { Prowess: 12, weapons: [PISTOL] }
const DUMMY: Who = { Prowess: 1, Athletics: 1, Strength: [1, { Toughness: 16 }] }

function eventsOf(cast: Record<string, Who>, setting: Setting = {}) {
  const { fight } = new Scene(cast, setting)
  return replay(fight, fight.generator, 'shrewd').log.flatMap(({ events }) => events)
}

const factsOf = (...setting: Parameters<typeof eventsOf>) =>
  eventsOf(...setting).flatMap((event) =>
    event.type === 'fact' ? `${event.by} ${event.fact} ${event.text}`.trim() : [],
  )

describe.each(ORDERS)('in the %s order', (order) => {
  test.each([
    ['swordsmen', { ...SWORDSMAN, count: 4 }],
    ['gunmen', { ...GUNMAN, count: 4 }],
  ] as [string, Who][])('shrewd %s beat their plain mirror image', (_, who) => {
    const { fight } = new Scene({ Shrewd: who, Plain: who }, { order })
    const { wins } = new Rehearsal(fight, new Tactician(({ sideId }) => sideId === 'a')).play(2000).report()

    // Three standard deviations of a fair coin.
    expect(wins[0]! - wins[1]!).toBeGreaterThan(3 * Math.sqrt(2000))
  })

  test('spare Primal goes on attacks', () => {
    const facts = factsOf(
      { Ana: { ...SWORDSMAN, vitals: { primal: 3 } }, Bo: { ...DUMMY, count: 3 } },
      { order },
    )
    expect(facts.filter((fact) => fact === 'f1 spends 1 Primal')).toHaveLength(2)
  })

  test('powers are used while they can be paid for', () => {
    const powers: Power[] = [
      { name: 'Blast', cost: 1, text: '', effect: { type: 'attack', at: 'zone', stun: 14, wound: 14 } },
      {
        name: 'Fury',
        cost: 1,
        text: '',
        effect: { type: 'condition', at: 'self', name: 'Furious', modifier: 2, rounds: null },
      },
    ]
    const facts = factsOf(
      { Ana: { nature: 'kaiju', powers, vitals: { primal: 2 } }, Bo: { ...DUMMY, count: 3 } },
      { order },
    )
    expect(facts.filter((fact) => fact.startsWith('f1 power'))).toEqual(['f1 power Fury', 'f1 power Blast'])
  })

  test('extras flee once half are out, and named foes do not', () => {
    const fled = (role: Who['role']) =>
      factsOf(
        { Ana: { ...SWORDSMAN, Prowess: 25, Strength: 25 }, Bo: { ...DUMMY, role, count: 6 } },
        { order },
      ).filter((fact) => fact.endsWith('flees'))
    expect(fled('extra').length).toBeGreaterThanOrEqual(2)
    expect(fled('extra').length).toBeLessThanOrEqual(3)
    expect(fled('named')).toEqual([])
  })

  test('every encounter of the sample campaign plays to its end', () => {
    const campaign = new RecordSet(sampleCampaign())
    for (const encounter of campaign.all('encounter')) {
      const fight = fightFrom({ ...encounter, order }, campaign, 1)
      expect(
        new Rehearsal(fight, tacticianFor('shrewd')).play(40).report().draws,
        encounter.name,
      ).toBeLessThan(20)
    }
  })
})

test('a bare head is aimed at where the body cannot be harmed', () => {
  const attacks = eventsOf({ Ana: SWORDSMAN, Golem: { Strength: 1, armor: { body: 60, head: 0 } } })
  expect(
    attacks.find((event) => event.type === 'attack' && event.by === 'f1' && !event.counter),
  ).toMatchObject({ style: 'called-head' })
})

test('a shooter takes cover from another, and not from a swordsman', () => {
  const map = 'A -sight- B'
  expect(factsOf({ Ana: GUNMAN, Bo: GUNMAN }, { map })[0]).toMatch(/takes-cover/)
  expect(factsOf({ Ana: GUNMAN, Bo: SWORDSMAN }, { map })).not.toContain('f1 takes-cover')
})

test('Karma is spent, where the dice allow it', () => {
  const cast = { Ana: { ...SWORDSMAN, vitals: { karma: 2 } }, Bo: SWORDSMAN }
  expect(factsOf(cast, { rules: { dice: 'middle' } }).join()).toContain('f1 karma')
})
