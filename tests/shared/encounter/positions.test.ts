import { aimOf, attackOn } from '@shared/encounter/aim'
import { choicesOf, withChoices } from '@shared/encounter/set-ups'
import { strikeOf } from '@shared/encounter/strikes'
import { attackOdds } from '@shared/rules/attack-odds'
import { expect, test } from 'vitest'
import { PISTOL, Scene } from './scene'

const SHOOTER = { Prowess: 15, weapons: [PISTOL] }

function hitChance(scene: Scene, by: string, on: string) {
  const [shooter, target] = [scene.get(by), scene.get(on)]
  return attackOdds(
    strikeOf(
      scene.fight,
      shooter,
      target,
      attackOn(scene.fight, shooter, target, choicesOf(scene.fight, shooter.id)),
    ),
  ).hit
}

function longShot() {
  const scene = new Scene({ Ana: SHOOTER, Bo: SHOOTER, Cy: {} }).round({ Ana: 15, Bo: 11, Cy: 5 })
  scene.do({ type: 'set-range', fighterId: 'f1', otherId: 'f2', range: 'long' })
  return scene.do({ type: 'set-cover', fighterId: 'f1', targetIds: ['f2'], cover: 2 })
}

test('T8: range and cover outlast a restart, and the range is the same both ways', () => {
  const scene = longShot().restart()
  expect(hitChance(scene, 'Ana', 'Bo')).toBeCloseTo(0.28)
  expect(hitChance(scene, 'Bo', 'Ana')).toBeCloseTo(0.45)
  expect(hitChance(scene, 'Ana', 'Cy')).toBeCloseTo(0.9)
  expect(scene.attack('Bo', 'Pistol').scores).toEqual([13, 16])
})

test('what is set up outlasts a restart and a draw, and ends with the attack', () => {
  const scene = new Scene({ Ana: { ...SHOOTER, sheathed: true }, Bo: {}, Cy: {} }).round({
    Ana: 19,
    Bo: 11,
    Cy: 5,
  })
  scene.fight.setUps = withChoices(scene.fight, 'f1', { targetId: 'f3', style: 'called-head' })
  scene.restart().act({ type: 'draw', weapon: 'Pistol', from: 'holster' })
  expect(aimOf(scene.fight)).toMatchObject({ target: { id: 'f3' }, chosen: { style: 'called-head' } })
  expect(scene.attack('Cy', 'Pistol').fight.setUps).toEqual([])
})

test('an attack that is set up lapses when its target is out', () => {
  const scene = longShot()
  scene.fight.setUps = withChoices(scene.fight, 'f1', { targetId: 'f3', situation: 3 })
  expect(aimOf(scene.setVitals('Cy', { down: 'dead' }).fight)).toEqual({
    choosing: true,
    target: scene.get('Bo'),
    chosen: {},
  })
})

test('whoever joins a volley shoots from its leader’s range, unless they have their own', () => {
  const scene = new Scene({ Thug: { ...SHOOTER, role: 'extra', count: 3 }, Bo: {} }).round({
    'Thug 1': 15,
    'Thug 2': 14,
    'Thug 3': 13,
    Bo: 5,
  })
  scene.do({ type: 'set-range', fighterId: 'f3', otherId: 'f4', range: 'medium' })
  scene.do({ ...scene.attackCommand('Bo', 'Pistol', { range: 'long' }), together: ['f2', 'f3'] })
  const difficulties = [1, 2, 3].map(() => [scene.scores[1], scene.margins(-1)][0])
  expect(difficulties).toEqual([16, 16, 13])
})
