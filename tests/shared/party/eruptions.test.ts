import { deedChange } from '@shared/party/deeds'
import { spendPrimal } from '@shared/party/eruptions'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { newWound } from '@shared/rules/injury'
import { newSheet } from '@shared/rules/sheet'
import { expect, test } from 'vitest'
import { person, World } from './world'

function erupted(primal: number, rules = DEFAULT_RULES, fields = {}) {
  const vitals = { primal, wounds: [newWound('basic')], eruption: { steeredBy: 'gm', burnsIn: 300 } as const }
  const world = new World(person('Ada', vitals, { nature: 'kaiju', ...fields }))
  const spend = () => {
    world.commit(
      deedChange(
        world,
        world.character('Ada'),
        (ada) => spendPrimal(ada, 1, 'on a roll', rules),
        world.newId(),
      ),
    )
    return world.character('Ada').vitals
  }
  return { world, spend }
}

test('spending the last Primal ends the eruption, and the one before it does not', () => {
  const { world, spend } = erupted(2)
  expect(spend().eruption).not.toBeNull()
  expect(spend()).toMatchObject({ primal: 0, eruption: null })
  expect(world.story('Ada')).toEqual([
    'Spent 1 Primal on a roll',
    'Spent 1 Primal on a roll. The eruption ends: Ada turns human again',
  ])
})

test('where a change of form heals, the history says so', () => {
  const { world, spend } = erupted(1, { ...DEFAULT_RULES, woundsSurviveChange: false })
  expect(spend().wounds).toEqual([])
  expect(world.story('Ada')[0]).toMatch(/turns human again, and is healed$/)
})

test('a summoner changes no form, and so keeps their wounds', () => {
  const { traits, weapons, armor } = newSheet()
  const summoner = { manifestation: 'summoned', erupted: { traits, weapons, armor } }
  const { spend } = erupted(1, { ...DEFAULT_RULES, woundsSurviveChange: false }, summoner)
  expect(spend()).toMatchObject({ eruption: null, wounds: [newWound('basic')] })
})
