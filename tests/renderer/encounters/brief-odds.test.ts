import { crushTest } from '@shared/encounter/scenery'
import { expect, test } from 'vitest'
import { damageChance } from '../../../src-renderer/encounters/turn/brief-odds'
import { duel, GIANT_SIZE } from '../../shared/encounter/scene'

test.each([
  ['intact', '45% to damage'],
  ['damaged', '21% to breach'],
  ['breached', '6% to wreck'],
] as const)('an even test against what is %s has %s', (damage, words) => {
  const scene = duel({ Strength: 35, powers: [GIANT_SIZE] })
  const mill = { id: 'mill', name: 'Mill', toughness: 35, damage }
  expect(damageChance(scene.fight, crushTest(scene.fight, scene.get('Ana'), mill), mill)).toBe(words)
})
