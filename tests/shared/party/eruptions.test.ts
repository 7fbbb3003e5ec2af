import { deedChange, type Deed } from '@shared/party/deeds'
import { beginEruption, burnPrimal, endEruption, spendEnergy, takeBacklash } from '@shared/party/eruptions'
import { DEFAULT_RULES as RULES } from '@shared/rules/house-rules'
import { newWound } from '@shared/rules/injury'
import { expect, test } from 'vitest'
import { person, World } from './world'

function kaiju(primal: number) {
  const world = new World(person('Ada', { primal, celestial: 2 }, { nature: 'kaiju' }))
  const act = (deed: Deed) => {
    world.commit(deedChange(world, world.character('Ada'), deed, world.newId()))
    return world.character('Ada').vitals
  }
  return { world, act }
}

test('a backlash, an eruption and coming down are each a line of history', () => {
  const { world, act } = kaiju(2)
  act(takeBacklash)
  expect(act((ada) => beginEruption(ada, 'backlash', { ...RULES, eruptionSurge: 5 })).eruption).not.toBeNull()
  expect(act((ada) => endEruption(ada, 'Bo', RULES))).toMatchObject({ primal: 8, eruption: null })
  expect(world.story('Ada')).toEqual([
    'A backlash raised Primal to 3',
    'Failed to resist, and erupted',
    'Talked down by Bo, keeping 8 Primal',
  ])
})

test('nobody erupts on no Primal', () => {
  const { world, act } = kaiju(0)
  expect(act((ada) => beginEruption(ada, 'choice', RULES)).eruption).toBeNull()
  expect(world.story('Ada')).toEqual([])
})

test('spending or burning the last Primal ends the eruption, and the one before it does not', () => {
  const ways: Deed[] = [
    (ada) => spendEnergy(ada, { primal: 1 }, 'on Roar', RULES),
    (ada) => burnPrimal(ada, RULES),
  ]
  for (const way of ways) {
    const { world, act } = kaiju(2)
    act((ada) => beginEruption(ada, 'choice', RULES))
    expect(act(way).eruption).not.toBeNull()
    expect(act(way)).toMatchObject({ primal: 0, eruption: null })
    expect(world.story('Ada').at(-1)).toContain('turns human')
  }
})

test('a point of Celestial burns one Primal', () => {
  expect(kaiju(4).act((ada) => burnPrimal(ada, RULES))).toMatchObject({ primal: 3, celestial: 1 })
})

test('in a running fight, what is spent comes from the fighter', () => {
  const { world, act } = kaiju(4)
  world.start('Duel', ['Ada'], [])
  expect(act((ada) => spendEnergy(ada, { primal: 3 }, 'on a roll', RULES)).primal).toBe(4)
  expect(world.encounter('Duel').fight!.fighters[0]!.vitals.primal).toBe(1)
})

test('where a change of form heals, the history says so', () => {
  const rules = { ...RULES, woundsSurviveChange: false }
  const { world, act } = kaiju(1)
  const wounded = (deed: Deed) =>
    act((ada) => {
      ada.vitals.wounds = [newWound('basic')]
      return deed(ada)
    })
  wounded((ada) => beginEruption(ada, 'choice', rules))
  wounded((ada) => endEruption(ada, null, rules))
  act((ada) => beginEruption(ada, 'choice', rules))
  wounded((ada) => burnPrimal(ada, rules))
  expect(world.story('Ada')).toEqual([
    'Erupted by choice. The change healed every wound',
    'Came down, keeping 1 Primal. The change healed every wound',
    'Erupted by choice',
    'Spent 1 Celestial to burn 1 Primal. The eruption ends: Ada turns human again, and is healed',
  ])
})

test('failing to resist erupts even where the last Primal went on the roll, and the eruption ends at once', () => {
  const { world, act } = kaiju(0)
  expect(act((ada) => beginEruption(ada, 'backlash', RULES))).toMatchObject({ primal: 0, eruption: null })
  expect(world.story('Ada')).toEqual([
    'Failed to resist, and erupted. The eruption ends: Ada turns human again',
  ])
})
