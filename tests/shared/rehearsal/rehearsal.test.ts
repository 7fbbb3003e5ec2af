import { newEncounter, newRosterEntry, type RosterEntry } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { ORDERS, type OrderId } from '@shared/encounter/fight'
import { fightFrom } from '@shared/fights/start-fight'
import { cannotRehearse, Rehearsal } from '@shared/rehearsal/rehearsal'
import { casualtiesOf, replay } from '@shared/rehearsal/replay'
import { marginOfError, shareOf } from '@shared/rehearsal/report'
import { DEFAULT_RULES, type HouseRules } from '@shared/rules/house-rules'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import { describe, expect, test } from 'vitest'
import { Scene } from '../encounter/scene'
import { read } from '../exchange/reading'

const { characters } = read(`Hero
Role: player
PRO 14, STR 12
Karma: 2
Weapons: Stick STR-2; Sword STR+5

Thug
Role: extra
PRO 11
Weapons: Club STR+2

Gunner
Weapons: Gun 9/9 ranged shots 1

Musketeer
Weapons: Musket 12/12 ranged shots 1 reload muzzle; Dirk 7/7

Dummy
PRO 1, STR 1 (Toughness 20), ATH 1

Golem
STR 5
Armor: 60 body

Ghost
PRO 60, ATH 60
Skills: Flailing 0
Weapons: Flail 20/20 using Flailing

Giant
STR 35
Powers: Giant Size
Weapons: Claw STR+1

Shifter
Powers: Giant Size
Primal: 3
Erupted Strength 35
Erupted Weapons: Claw STR+1

Gunship
Nature: vehicle
Weapons: Rifle 14/14 ranged; Rocket 34/34 ranged`)

type Member = string | [string, Partial<RosterEntry>]

function fightOf(
  party: Member[],
  foes: Member[],
  order: OrderId = 'standard',
  rules: Partial<HouseRules> = {},
  seed = 1,
) {
  const entries = (members: Member[], sideId: string) =>
    members.map((member) => {
      const [name, fields] = typeof member === 'string' ? [member, {}] : member
      return newRosterEntry(
        characters.find((character) => character.name === name)!,
        sideId,
        fields,
      )
    })
  const settings = {
    ...newSettings('Test'),
    asks: 'everyone' as const,
    rules: { ...DEFAULT_RULES, ...rules },
  }
  const roster = [...entries(party, 'party'), ...entries(foes, 'foes')]
  return fightFrom(newEncounter('e', { order, roster }), new RecordSet([settings, ...characters]), seed)
}

const rehearse = (runs: number, ...fight: Parameters<typeof fightOf>) =>
  new Rehearsal(fightOf(...fight)).play(runs).report()

/** What the first fighter does of their own accord in one run. */
function deeds(...setting: Parameters<typeof fightOf>) {
  const fight = fightOf(...setting)
  const events = replay(fight, fight.generator).log.flatMap((entry) => entry.events)
  return events.flatMap((event) => {
    if (event.type === 'attack' && event.by === 'f1' && !event.counter)
      return `${event.weapon} at ${event.on}`
    return event.type === 'fact' && event.by === 'f1' ? event.fact : []
  })
}

describe.each(ORDERS)('in the %s order', (order) => {
  test('a mirror match is even', () => {
    const side = ['Hero', 'Thug', 'Gunner']
    const { wins, draws } = rehearse(3000, side, side, order)
    expect(wins[0]! + wins[1]! + draws).toBe(3000)
    expect(draws).toBeLessThan(30)
    // Three standard deviations of a fair coin.
    expect(Math.abs(wins[0]! - wins[1]!)).toBeLessThan(3 * Math.sqrt(3000))
  })

  test('the same seed gives the same result, in one go or in several, and another seed another', () => {
    const fight = fightOf(['Hero'], ['Thug', 'Thug'], order, { dice: 'middle' })
    const before = structuredClone(fight)
    const report = new Rehearsal(fight).play(100).report()
    expect(new Rehearsal(fight).play(30).play(70).report()).toEqual(report)
    expect(rehearse(100, ['Hero'], ['Thug', 'Thug'], order, { dice: 'middle' }, 2)).not.toEqual(report)
    expect(fight).toEqual(before)
  })

  test('each further thug makes it worse', () => {
    const wins = [1, 3, 6].map((count) => rehearse(200, ['Hero'], [['Thug', { count }]], order).wins[0]!)
    expect(wins[0]).toBeGreaterThan(wins[1]!)
    expect(wins[1]).toBeGreaterThan(wins[2]!)
  })

  test('the small cannot beat a giant, unless they bring epic weapons', () => {
    expect(rehearse(50, ['Hero', 'Thug'], ['Giant'], order).wins[0]).toBe(0)
    expect(rehearse(50, ['Gunship', 'Gunship'], ['Giant'], order).wins[0]).toBeGreaterThan(10)
  })

  test('a kaiju erupts, and is small again when its Primal is gone', () => {
    const done = deeds(['Shifter'], [['Ghost', { arrives: 6 }]], order)
    expect(done.filter((deed) => deed === 'erupts' || deed === 'burns-out')).toEqual(['erupts', 'burns-out'])
  })

  test('a surge does not buy a second eruption', () => {
    const done = deeds(['Shifter'], [['Ghost', { arrives: 12 }]], order, { eruptionSurge: 2 })
    expect(done.filter((deed) => deed === 'erupts' || deed === 'burns-out')).toEqual(['erupts', 'burns-out'])
  })

  test('a side is not beaten while reinforcements are to come, by round or by call', () => {
    for (const arrives of [30, 'called'] as const) {
      expect(rehearse(20, ['Hero'], ['Dummy', ['Giant', { arrives }]], order).wins[0]).toBe(0)
    }
  })

  test('every encounter of the sample campaign plays to its end', () => {
    const campaign = new RecordSet(sampleCampaign())
    for (const encounter of campaign.all('encounter')) {
      const { wins } = new Rehearsal(fightFrom({ ...encounter, order }, campaign, 1)).play(40).report()
      expect(
        wins.reduce((sum, count) => sum + count),
        encounter.name,
      ).toBeGreaterThan(20)
    }
  })
})

describe('tactics', () => {
  test('the best weapon is drawn and used, wherever it is on the sheet', () => {
    expect(deeds([['Hero', { sheathed: true }]], ['Dummy']).slice(0, 2)).toEqual(['draws', 'Sword at f2'])
  })

  test('an empty gun is reloaded, but a muzzle-loader is dropped for another weapon', () => {
    expect(deeds(['Gunner'], ['Dummy']).slice(0, 3)).toEqual(['Gun at f2', 'reloads', 'Gun at f2'])
    expect(deeds(['Musketeer'], ['Dummy', 'Dummy'], 'phased').slice(0, 2).join()).toMatch(
      /^Musket at f\d,Dirk at f\d$/,
    )
  })

  test('a foe who cannot be harmed is passed over, and a giant distracted', () => {
    expect(new Set(deeds(['Hero'], ['Golem', 'Dummy']).filter((deed) => deed.includes(' at ')))).toEqual(
      new Set(['Sword at f3']),
    )
    expect(deeds(['Ghost'], ['Giant'])[0]).toBe('distracts')
  })

  test('the roster’s order decides nobody’s fate', () => {
    const { fighters } = rehearse(3000, [['Hero', { count: 2 }]], [['Thug', { count: 3 }]])
    expect(Math.abs(fighters[0]!.wounded - fighters[1]!.wounded)).toBeLessThan(120)
    expect(fighters[0]!.wounded).toBeGreaterThan(300)
  })
})

describe('draws', () => {
  test('come at once where nobody can be harmed', () => {
    expect(rehearse(10, ['Golem'], ['Golem'])).toMatchObject({
      draws: 10,
      drawReasons: { 'no-harm': 10 },
      meanRounds: 0,
    })
  })

  test('come after 100 rounds, though counterattacks could go on for ever', () => {
    const fight = fightOf(['Ghost'], ['Ghost'], 'standard', { meleeDefence: 'prowess' })
    expect(new Rehearsal(fight).play(2).report()).toMatchObject({
      drawReasons: { 'too-long': 2 },
      meanRounds: 100,
    })
  })
})

test('a replay is the very run that was counted', () => {
  const fight = fightOf([['Hero', { count: 2 }]], [['Thug', { count: 4 }]])
  const report = new Rehearsal(fight).play(2000).report()
  const dead = replay(fight, report.worst).fight.fighters.filter(
    ({ sideId, vitals }) => sideId === 'party' && vitals.down === 'dead',
  )
  expect(dead).toHaveLength(2)
  expect(replay(fight, report.typical).ending).toEqual({
    winner: report.wins[0]! > report.wins[1]! ? 'party' : 'foes',
  })
  const [first, second] = report.fighters
  expect(report.anyHeroKilled).toBeGreaterThan(Math.max(first!.killed, second!.killed))
  expect(report.anyHeroKilled).toBeLessThan(first!.killed + second!.killed)
})

test('a fight needs two sides', () => expect(cannotRehearse(fightOf(['Hero'], []))).toMatch(/two sides/))

test('the margin of error is the usual one in the middle, and not zero for what was never seen', () => {
  expect(marginOfError(5000, 10_000)).toBeCloseTo(0.0098, 4)
  expect(marginOfError(0, 100)).toBeCloseTo(0.037, 3)
  expect(shareOf(1, 10_000)).toEqual({ chance: '<0.1%', margin: '±0.1' })
})

test('a run’s casualties go by side, without those who were down before it', () => {
  const scene = new Scene({ Ana: {}, Bo: { side: 'a', vitals: { down: 'dead' } }, Thug: { count: 3 } })
  const start = structuredClone(scene.fight)
  for (const name of ['Ana', 'Thug 3']) scene.get(name).vitals.down = 'knocked-out'
  for (const name of ['Thug 1', 'Thug 2']) scene.get(name).vitals.down = 'dead'
  scene.fight.fighters.reverse()
  expect(casualtiesOf(start, scene.fight)).toEqual([
    'a: Ana knocked out.',
    'b: Thug 1 and Thug 2 dead; Thug 3 knocked out.',
  ])
})

test('hiding someone from the players changes no rehearsal', () => {
  const reportWith = (hidden: boolean) => {
    const scene = new Scene({ Ana: {}, Bo: { side: 'a' }, Thug: { count: 2 } })
    scene.get('Ana').hidden = hidden
    return new Rehearsal(scene.fight).play(40).report()
  }
  expect(reportWith(true)).toEqual(reportWith(false))
})
