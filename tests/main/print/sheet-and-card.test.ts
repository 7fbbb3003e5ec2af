import type { Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry, type Encounter } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import { startFight } from '@shared/fights/start-fight'
import { documentOf } from '@shared/print/document'
import { describe, expect, test } from 'vitest'
import { sectionHtml } from '../../../src-main/print/html'
import { PIXEL } from '../../fixtures/secret-fight'
import { read } from '../../shared/exchange/reading'

const characterOf = (block: string) => read(block).characters[0]!

describe.each(['sheets', 'cards'] as const)('%s', (type) => {
  function printed(character: Character, ...more: CampaignRecord[]) {
    const campaign = new RecordSet([newSettings('Test'), character, ...more])
    const subject = { type, characterIds: [character.id] }
    const document = documentOf(campaign, { subject, edition: 'gm', paper: 'a4' })
    return sectionHtml(document, document.sections[0]!, 0)
  }

  test('give the energy of a human who pays for a power', () => {
    expect(printed(characterOf('Witch\nPowers: Hex (cost 1)'))).toContain('Celestial')
    expect(printed(characterOf('Baker\nProwess 9'))).not.toContain('Celestial')
  })

  test('give Karma, conditions and the boosted Reaction', () => {
    const ines = characterOf('Ines\nProwess 15\nSpeed: 2')
    const conditions = [{ name: 'Poisoned', modifier: -2, affects: 'everything' as const, endsIn: null }]
    const html = printed({ ...ines, vitals: { ...ines.vitals, karma: 2, conditions } })
    for (const words of ['Karma', 'Poisoned −2', '17']) expect(html.replace(/<[^>]*>/g, ' ')).toContain(words)
  })

  test('give the portrait of an erupted form', () => {
    const small = characterOf('Host\nNature: kaiju')
    const { traits, armor } = small
    const eruptedAs = { name: 'Old Smoke', portraitId: 'maw', secret: false }
    const host = { ...small, erupted: { traits, weapons: [], armor }, eruptedAs }
    expect(printed(host, { kind: 'portrait', id: 'maw', dataUrl: PIXEL })).toContain(PIXEL)
  })

  test('give what Giant Size costs', () => {
    expect(printed(characterOf('Gor\nStrength 35\nPowers: Giant Size'))).toMatch(/Rogue[ a-z]* −6/)
  })

  test('tick a vehicle’s damage in a running fight', () => {
    const tank = characterOf('Tank\nStrength 25\nNature: vehicle')
    const encounter = newEncounter('raid', { roster: [newRosterEntry(tank, 'foes')] })
    const fight = (
      startFight(new RecordSet([newSettings('Test'), tank]), encounter, 1).change!.put[0] as Encounter
    ).fight!
    fight.fighters[0]!.damage = 'breached'
    expect(printed(tank, { ...encounter, fight }).match(/ticked/g)).toHaveLength(2)
  })
})

test('a tactical encounter sheet gives the Endurance of a kaiju’s other form', () => {
  const small = characterOf('Host\nNature: kaiju')
  const traits = { ...small.traits, Strength: { score: 35, specialties: [] } }
  const host = { ...small, erupted: { traits, weapons: [], armor: small.armor } }
  const encounter = newEncounter('raid', { order: 'tactical', roster: [newRosterEntry(host, 'foes')] })
  const campaign = new RecordSet([newSettings('Test'), host, encounter])
  const subject = { type: 'encounter', encounterId: 'raid' } as const
  const document = documentOf(campaign, { subject, edition: 'gm', paper: 'a4' })
  expect(sectionHtml(document, document.sections[0]!, 0)).toMatch(/Erupted:[^<]*Endure \+8/)
})
