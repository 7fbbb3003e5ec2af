import type { Command } from '@shared/encounter/commands'
import type { Sheet } from '@shared/rules/sheet'
import { describe, expect, test } from 'vitest'
import { KNIFE, PISTOL, Scene, SWORD, traits } from './scene'

const GUN = { ...PISTOL, shots: 6 }

describe.each<[string, (sheet: Sheet) => Command]>([
  ['the library', (sheet) => ({ type: 'update-sheet', characterId: 'Ana', sheet, accept: true })],
  ['the GM', (sheet) => ({ type: 'overrule', fighterId: 'f1', changes: { sheet } })],
])('a new sheet from %s', (_from, command) => {
  const change = (scene: Scene, fields: Partial<Sheet>) =>
    scene.do(command({ ...scene.get('Ana').sheet, ...fields })).get('Ana')
  const declaring = () =>
    new Scene({ Ana: { weapons: [SWORD, KNIFE] }, Bo: {} }, { order: 'tactical' }).do({ type: 'next-round' })

  test('moves a declared attack and defence with their scores, and keeps what was added to them', () => {
    const scene = declaring()
    const plan = scene.get('Ana').core.plan!
    const attack = { ...plan.intents[0]!, adjustment: 2 }
    const intents = [
      attack,
      { ...attack, kind: 'defend', weapon: null, targetId: null, adjustment: 0 } as const,
    ]
    scene.do({ type: 'declare', plans: [{ fighterId: 'f1', plan: { ...plan, intents } }] })
    expect(change(scene, { traits: traits({ Prowess: 22 }) }).core.plan!.intents).toMatchObject([
      { weapon: 'Sword', adjustment: 6 },
      { kind: 'defend', adjustment: 4 },
    ])
  })

  test('declares another weapon in place of one that is gone', () => {
    expect(change(declaring(), { weapons: [KNIFE] }).core.plan!.intents).toMatchObject([
      { weapon: 'Knife', targetId: 'f2' },
    ])
  })

  test.each([
    [{ ...GUN, name: 'Old Faithful' }, ['Old Faithful']],
    [{ ...GUN, name: 'Carbine', shots: 8 }, []],
  ])('does not load or draw a gun by renaming it, but another gun comes fresh: %#', (gun, stowed) => {
    const scene = new Scene({ Ana: { weapons: [GUN], sheathed: true }, Bo: {} })
    scene.do({ type: 'overrule', fighterId: 'f1', changes: { fired: [{ weapon: 'Pistol', shots: 2 }] } })
    const fired = stowed.map((weapon) => ({ weapon, shots: 2 }))
    expect(change(scene, { weapons: [gun] })).toMatchObject({ fired, stowed })
  })

  test('lets an attack that waits on its dice go on with the renamed weapon', () => {
    const scene = new Scene({ Ana: { weapons: [SWORD] }, Bo: {} }).round({ Ana: 15, Bo: 5 })
    scene.do({
      type: 'act',
      fighterId: 'f1',
      action: { type: 'attack', targetId: 'f2', weapon: 'Sword', style: 'standard' },
    })
    change(scene, { weapons: [{ ...SWORD, name: 'Needle' }] })
    expect(scene.margins(1).scores).toEqual([15, 10])
  })

  test.each([false, true])(
    'renames the weapon of a declared attack, interrupted or not: %s',
    (interrupted) => {
      const scene = new Scene({ Ana: { weapons: [SWORD] }, Bo: {} }).round({ Ana: 5, Bo: 15 })
      scene.do({ type: 'hold', fighterId: 'f2' })
      scene.do({
        type: 'act',
        fighterId: 'f1',
        action: { type: 'attack', targetId: 'f2', weapon: 'Sword', style: 'standard' },
      })
      if (interrupted) scene.do({ type: 'step-in', fighterId: 'f2' })
      change(scene, { weapons: [{ ...SWORD, name: 'Needle' }] })
      scene.do(
        interrupted
          ? { type: 'act', fighterId: 'f2', action: { type: 'other', text: '' } }
          : { type: 'decline' },
      )
      expect(scene.fight.steps[0]).toMatchObject({ purpose: { attack: { weapon: 'Needle' } } })
    },
  )

  test('gives the Core Dice of a new role', () => {
    expect(change(declaring(), { role: 'extra' }).core).toMatchObject({ dice: 3, fullDice: 3 })
  })
})
