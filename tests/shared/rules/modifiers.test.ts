import { beingOf, newCharacter } from '@shared/campaign/character'
import { readyCombatant } from '@shared/rules/combatant'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { currentProfile, scoreModifiers } from '@shared/rules/kaiju'
import { sumOf } from '@shared/rules/modifiers'
import { toHitTest } from '@shared/rules/to-hit'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'
import { PISTOL } from '../encounter/scene'

test.each([
  ['Toughness', 12],
  ['toughness', 12],
  ['Reaction', 11],
  ['reaction', 11],
])('%s 12, with a Special wound and Speed 2, is tested at %i', (name, total) => {
  const vitals = newVitals({ wounds: [{ severity: 'special', bleedsOutIn: null }] })
  const being = beingOf(
    newCharacter('bo', { speed: 2, vitals, skills: [{ name, score: 12, specialties: [] }] }),
  )
  const score = currentProfile(being, DEFAULT_RULES).scores.find((each) => each.name === name)!
  expect(sumOf(scoreModifiers(being, score, DEFAULT_RULES))).toBe(total)
})

test('a grappler’s shot gains nothing, even where it counts as point-blank', () => {
  const rules = { ...DEFAULT_RULES, grapplingRange: 'point-blank' as const }
  const grappler = (id: string, other: string) => ({
    ...readyCombatant(id, beingOf(newCharacter(id, { weapons: [PISTOL] }))),
    grappling: [other],
  })
  const [attacker, defender] = [grappler('a', 'b'), grappler('b', 'a')]
  const arm = currentProfile(attacker, rules).arms[0]!
  expect(sumOf(toHitTest({ attacker, defender, arm, how: { style: 'standard' }, rules }).acting)).toBe(10)
})
