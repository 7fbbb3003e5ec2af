import { newCharacter, type Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { readCampaign, writeCampaign } from '@shared/campaign/file/format'
import { runningFights, settingsOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import type { Change } from '@shared/campaign/records'
import { namedIn } from '@shared/campaign/saved-fight'
import { ORDERS } from '@shared/encounter/fight'
import { findFighter } from '@shared/encounter/roster'
import { writeExport } from '@shared/exchange/write-export'
import { fightOf } from '@shared/fights/current-fight'
import { endFight } from '@shared/fights/end-fight'
import { fightChange } from '@shared/fights/fight-change'
import { resetFight } from '@shared/fights/reset-fight'
import { answerScene, beginScene, waitingScene } from '@shared/fights/scene'
import { startFight } from '@shared/fights/start-fight'
import { elapse } from '@shared/party/clock'
import { deedChange } from '@shared/party/deeds'
import { rollDie, seedGenerator, type Generator } from '@shared/rules/dice'
import { DICE_STYLES } from '@shared/rules/house-rules'
import { newWound } from '@shared/rules/injury'
import { SEVERITIES, type Vitals } from '@shared/rules/vitals'
import { freeze } from 'immer'
import { expect, test } from 'vitest'
import { CAST, randomCommand } from '../encounter/random-commands'
import { recruit } from '../encounter/scene'
import { World } from '../party/world'

const RUNS = Number(process.env.FUZZ_RUNS ?? 12)
const GESTURES = 150
const NAMED = ['Ana', 'Kai', 'Guard']

function newWorld(seed: number) {
  const characters = Object.entries(CAST).map(([name, who]) => {
    const { sheet, vitals } = recruit(name, who)
    return newCharacter(name, { ...sheet, vitals, manifestation: seed % 2 ? 'summoned' : 'transformed' })
  })
  const world = new World(...characters)
  const sides = ['a', 'b'].map((id) => ({ id, name: id }))
  // Guard is in each fight twice.
  const roster = characters.map((each, place) =>
    newRosterEntry(each, place < 2 ? 'a' : 'b', { count: each.id === 'Guard' ? 2 : 1 }),
  )
  const settings = settingsOf(world)
  world.commit({
    put: [
      { ...settings, rules: { ...settings.rules, dice: DICE_STYLES[seed % 3]! } },
      ...ORDERS.map((order) => newEncounter(order, { order, sides, roster })),
    ],
  })
  return world
}

function randomGesture(world: World, generator: Generator): Partial<Change> | undefined {
  const pick = <T>(options: readonly T[]) => options[rollDie(generator, options.length) - 1]!
  const [encounter, character] = [world.encounter(pick(ORDERS)), world.character(pick(NAMED))]
  const fight = fightOf(world, encounter)
  const edit = (fields: Partial<Vitals>) =>
    deedChange(world, character, ({ vitals }) => void Object.assign(vitals, fields), world.newId())
  if (!fight) return startFight(world, encounter, rollDie(generator, 1000)).change
  if (fight.over) return resetFight(world, encounter)
  if (rollDie(generator, 4) > 1) return fightChange(world, encounter, randomCommand(fight, generator)).change
  const scene = waitingScene(world)
  return pick([
    () => edit({ wounds: [], down: null }),
    () => edit({ wounds: [], down: null, karma: 3, primal: 3 }),
    () => edit({ wounds: [newWound(pick(SEVERITIES))] }),
    () => edit({ down: pick(['dead', 'knocked-out'] as const) }),
    () =>
      beginScene(
        world,
        character,
        { type: pick(['backlash', 'erupt', 'come-down'] as const) },
        1,
        world.newId,
      ).change,
    () =>
      beginScene(
        world,
        character,
        { type: 'first-aid', helper: world.character('Ana'), noTime: false },
        1,
        world.newId,
      ).change,
    () => (scene ? answerScene(world, { type: 'decline' }, world.newId).change : undefined),
    () => ({ put: elapse(world, 200, world.newId).characters }),
    () => endFight(world, encounter, new Set([character.id]), world.newId)?.change,
    () => resetFight(world, encounter),
  ])()
}

function exported(world: World) {
  const json = writeExport(
    { characters: world.all('character'), portraits: [], others: [] },
    'json',
  ) as string
  return new Map<string, Vitals>(JSON.parse(json).characters.map(({ id, vitals }: Character) => [id, vitals]))
}

test('through random gestures in and out of three fights, the sheet, every fight and an export agree', () => {
  const seen = { shared: 0, wounds: 0, catchUps: 0 }
  for (let seed = 0; seed < RUNS; seed++) {
    const [world, generator] = [newWorld(seed), seedGenerator(seed)]
    for (let made = 0; made < GESTURES; made++) {
      const before = new Map(NAMED.map((id) => [id, world.character(id).vitals]))
      const { put = [], remove } = randomGesture(world, generator) ?? {}
      world.commit({ put, remove })
      for (const record of put) freeze(world.find(record.id), true)

      // A wound that the log tells of is on the sheet at once.
      for (const entry of put.filter((record) => record.kind === 'log'))
        for (const event of entry.events) {
          if (event.type !== 'wound' || !event.severity) continue
          const id = namedIn(world.encounter(entry.encounterId).fight).find(
            ({ fighterId }) => fighterId === event.on,
          )?.characterId
          if (!id || !before.has(id)) continue
          expect(world.character(id).vitals.wounds.length).toBeGreaterThan(before.get(id)!.wounds.length)
          seen.wounds++
        }

      const inExport = exported(world)
      for (const id of NAMED) {
        const fights = runningFights(world).get(id) ?? []
        const inFights = fights.map((encounter) => {
          const { fighterId } = namedIn(encounter.fight).find(({ characterId }) => characterId === id)!
          return findFighter(world.fight(encounter.id), fighterId)!.vitals
        })
        for (const vitals of [inExport.get(id), ...inFights])
          expect(vitals, `seed ${seed}, gesture ${made}`).toEqual(world.character(id).vitals)
        if (fights.length > 1) seen.shared++
      }
      seen.catchUps += ORDERS.filter((id) => world.fight(id)?.steps[0]?.type === 'catch-up').length
    }
    const reopened = new RecordSet(readCampaign(writeCampaign(world.records)).records)
    for (const id of ORDERS)
      expect(fightOf(reopened, reopened.get('encounter', id)!)).toEqual(world.fight(id))
  }
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(3)
})
