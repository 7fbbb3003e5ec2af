import { ORDERS } from '@shared/encounter/fight'
import { cannotRehearse, Rehearsal } from '@shared/rehearsal/rehearsal'
import { replay } from '@shared/rehearsal/replay'
import { describe, expect, test } from 'vitest'
import { PISTOL, Scene, SWORD } from '../encounter/scene'

const reportOf = ({ fight }: Scene) => new Rehearsal(fight).play(40).report()
const SWORDSMAN = { weapons: [SWORD], Prowess: 22 }

describe.each(ORDERS)('in the %s order', (order) => {
  test.each(['A - B', 'A - B -way- C', 'A - B - C - D - E -way- A'])('swords meet across %s', (map) => {
    const { wins, draws } = reportOf(new Scene({ Ana: SWORDSMAN, Bo: { weapons: [SWORD] } }, { order, map }))
    expect(wins[0]).toBeGreaterThan(wins[1]!)
    expect(draws).toBe(0)
  })

  test.each([
    ['A; B', PISTOL],
    ['A -sight- B', SWORD],
  ])('nobody can be harmed across %s', (map, weapon) => {
    const report = reportOf(new Scene({ Ana: { weapons: [weapon] }, Bo: {} }, { order, map }))
    expect([report.drawReasons['no-harm'], report.meanRounds]).toEqual([40, 0])
  })

  test('allies share a win, neutrals are left alone, and stray shots are counted', () => {
    const sides = [
      { id: 'town', name: 'Town', neutral: true },
      { id: 'watch', name: 'Watch' },
    ]
    const cast = {
      Ana: { weapons: [PISTOL] },
      Clerk: { side: 'town' },
      Cy: { weapons: [SWORD], side: 'watch' },
      Bo: {},
    }
    const scene = new Scene(cast, { order, sides })
      .do({ type: 'set-allegiance', sideId: 'watch', allegiance: { allyId: 'a' } })
      .do({ type: 'add-crowd', name: 'Dockers', people: 20, toughness: 10 })
    const {
      wins: [own, , town, watch],
      meanCasualties,
      typical,
    } = reportOf(scene)
    expect([town, watch]).toEqual([0, own])
    expect(own).toBeGreaterThan(20)
    expect(meanCasualties).toBeGreaterThan(0)
    expect(JSON.stringify(replay(scene.fight, typical).log)).not.toContain('Clerk')
  })
})

test('a rehearsal needs foes', () => {
  const { fight } = new Scene({ Ana: {}, Bo: {} }).do({
    type: 'set-allegiance',
    sideId: 'b',
    allegiance: 'neutral',
  })
  expect(cannotRehearse(fight)).toContain('allied or neutral')
})
