import { newCharacter } from '@shared/campaign/character'
import { logId, newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import type { Command } from '@shared/encounter/commands'
import { sheetVersion } from '@shared/encounter/joining'
import { fightOf } from '@shared/fights/current-fight'
import { fightChange } from '@shared/fights/fight-change'
import { encountersWithout } from '@shared/fights/leaving'
import { fightFrom, startFight } from '@shared/fights/start-fight'
import { headCount, suggestFighters, withWanted } from '@shared/library/roster-entry'
import { newWound } from '@shared/rules/injury'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'
import { SPEAR, traits } from '../encounter/scene'

const ana = newCharacter('ana', { name: 'Ana', role: 'player' })
const guard = newCharacter('guard', { name: 'Guard', role: 'extra' })
const wounded = newVitals({ wounds: [newWound('special')] })

function campaignWithFight() {
  const roster = [newRosterEntry(ana, 'party'), newRosterEntry(guard, 'foes', { count: 2 })]
  const prepared = newEncounter('gate', { roster })
  const campaign = new RecordSet([
    newSettings('Test'),
    structuredClone(ana),
    structuredClone(guard),
    { ...prepared, id: 'later' },
  ])
  campaign.apply(startFight(campaign, prepared, 1).change!)
  const play = (command: Command, id = 'gate') =>
    campaign.apply(fightChange(campaign, campaign.get('encounter', id)!, command).change!)
  return { campaign, play, fight: () => fightOf(campaign, campaign.get('encounter', 'gate')!)! }
}

test('L1: wounding and arming Guard 2 leaves Guard 1 and the library alone', () => {
  const { campaign, play, fight } = campaignWithFight()
  const [, first, second] = structuredClone(fight().fighters)
  play({
    type: 'overrule',
    fighterId: second!.id,
    changes: { vitals: wounded, sheet: { ...second!.sheet, weapons: [SPEAR] } },
  })
  expect(fight().fighters[2]).toMatchObject({ vitals: wounded, sheet: { weapons: [SPEAR] } })
  expect([fight().fighters[1], campaign.get('character', 'guard')]).toEqual([first, guard])
})

test('L2: an unstarted encounter follows the library; a running fight takes the update and keeps its wounds', () => {
  const { campaign, play, fight } = campaignWithFight()
  play({ type: 'overrule', fighterId: 'f2', changes: { vitals: wounded } })
  const better = { ...guard, traits: traits({ Prowess: 14 }) }
  campaign.apply({ put: [better], remove: [] })
  expect(
    fightFrom(campaign.get('encounter', 'later')!, campaign, 1).fighters[1]!.sheet.traits.Prowess.score,
  ).toBe(14)
  expect(fight().fighters[1]!.sheetVersion).not.toBe(sheetVersion(better))

  play({ type: 'update-sheet', characterId: 'guard', sheet: better, accept: true })
  expect(fight().fighters[1]).toMatchObject({
    sheetVersion: sheetVersion(better),
    vitals: wounded,
    sheet: { traits: better.traits },
  })
})

test('L2: notes and the order of a sheet’s keys are no reason to offer an update', () => {
  const reordered = { ...guard, notes: 'Bored.', armor: { head: 0, body: 0 } }
  expect(sheetVersion(reordered)).toBe(sheetVersion(guard))
})

test('L4: a fight and its log go on after the library’s Guard is deleted', () => {
  const { campaign, play, fight } = campaignWithFight()
  campaign.apply({ put: [], remove: ['guard'] })
  play({ type: 'remove', fighterId: 'f3' })
  expect(fight().fighters.map(({ sheet }) => sheet.name)).toEqual(['Ana', 'Guard'])
  expect(campaign.get('log', logId('gate', 1))!.names).toContainEqual({ id: 'f3', name: 'Guard 2' })
  expect(fightFrom(campaign.get('encounter', 'later')!, campaign, 1).fighters).toHaveLength(1)
})

test('a fight keeps the rules that it started with', () => {
  const { campaign, play, fight } = campaignWithFight()
  const settings = newSettings('Test')
  campaign.apply({ put: [{ ...settings, rules: { ...settings.rules, dice: 'middle' } }], remove: [] })
  play({ type: 'next-round', force: true })
  expect(fight().rules.dice).toBe('plus-minus')
})

test.each([
  ['6 guards', 'Guard', 6],
  ['guard x3', 'Guard', 3],
  ['2x guard', 'Guard', 2],
  ['ana', 'Ana', 1],
  ['9 Fingers', '9 Fingers', 1],
])('typing “%s” finds %s, %i of them', (typed, name, count) => {
  const library = [ana, guard, newCharacter('nine', { name: '9 Fingers' })]
  expect(suggestFighters(library, typed)[0]!.wanted).toMatchObject([{ character: { name }, count }])
})

test('more extras swell their group, and a named character changes sides rather than doubling', () => {
  let roster = withWanted([], { character: guard, count: 2 }, 'foes')
  roster = withWanted(roster, { character: guard, count: 3 }, 'foes')
  roster = withWanted(
    withWanted(roster, { character: ana, count: 1 }, 'foes'),
    { character: ana, count: 1 },
    'party',
  )
  expect(roster).toMatchObject([{ count: 5 }, { count: 1, sideId: 'party' }])
})

test('a gang with names of their own is found by its tag', () => {
  const gang = ['Odo', 'Hamon', 'Wat'].map((name) => newCharacter(name, { name, tags: ['bandit'] }))
  const names = (typed: string) =>
    suggestFighters([ana, ...gang], typed)[0]!.wanted.map(({ character }) => character.name)
  expect(names('band')).toEqual(names('bandit'))
  expect([names('Bandits'), names('2 bandits')]).toEqual([
    ['Odo', 'Hamon', 'Wat'],
    ['Hamon', 'Wat'],
  ])
})

test('where too few have the tag, its extras are copied and its named characters are not', () => {
  const gang = (['named', 'extra', 'extra'] as const).map((role, at) =>
    newCharacter(`c${at}`, { name: `Wat ${at}`, role, tags: ['bandit'] }),
  )
  const counts = (typed: string) => suggestFighters(gang, typed)[0]!.wanted.map(({ count }) => count)
  expect(['bandits', '3 bandits', '6 bandits'].map(counts)).toEqual([
    [1, 1, 1],
    [1, 1, 1],
    [1, 3, 2],
  ])
})

test('a deleted character is not counted among those who would fight', () => {
  const roster = [newRosterEntry(ana, 'party'), newRosterEntry(guard, 'foes', { count: 3 })]
  expect(headCount(roster, new RecordSet([guard]))).toBe(3)
})

test.each([{ hidden: true }, { alias: 'Monk' }, { sheathed: true }, { arrives: 2 }])(
  'more of an extra do not join a line with %j',
  (options) => {
    const guard = newCharacter('guard', { role: 'extra' })
    const line = newRosterEntry(guard, 'foes', options)
    expect(withWanted([line], { character: guard, count: 3 }, 'foes')).toEqual([
      line,
      newRosterEntry(guard, 'foes', { count: 3 }),
    ])
  },
)

test('fighters can be typed as a list, and a name with a comma still comes first', () => {
  const library = [ana, guard, newCharacter('twin', { name: 'Guard, Ana' })]
  const first = (text: string) =>
    suggestFighters(library, text)[0]?.wanted.map(({ character, count }) => `${count} ${character.id}`)
  expect(first('3 guards, ana')).toEqual(['3 guard', '1 ana'])
  expect(first('Guard, Ana')).toEqual(['1 twin'])
  expect(first('3 guards, 2 dragons')).toBeUndefined()
})

test('someone who was renamed and then deleted is listed by their latest name', () => {
  const campaign = new RecordSet([
    newEncounter('gate', { roster: [newRosterEntry(ana, 'party'), newRosterEntry(guard, 'foes')] }),
  ])
  expect(encountersWithout(campaign, [guard])).toEqual([])
  expect(encountersWithout(campaign, [{ ...ana, name: 'Dame Ana' }])).toMatchObject([
    { roster: [{ name: 'Dame Ana' }, { name: 'Guard' }] },
  ])
})
