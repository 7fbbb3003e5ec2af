import { newCharacter } from '@shared/campaign/character'
import { newEncounter } from '@shared/campaign/encounter'
import { newNote, type Note } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import type { CampaignRecord, Change } from '@shared/campaign/records'
import { backlinksTo, checkLinks, linksOf } from '@shared/notes/backlinks'
import { bindLinks, editableBody } from '@shared/notes/binding'
import { withLinksFollowing } from '@shared/notes/follow-renaming'
import { pageLists, textsOf } from '@shared/notes/pages'
import { pictureFor, targetOf } from '@shared/notes/resolve'
import { linkText } from '@shared/notes/wiki-links'
import { linesOf } from '@shared/notes/tree'
import { forGm } from '@shared/print/printed-character'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const mill = newNote('mill', {
  name: 'Mill',
  folder: 'North/Places',
  body: '---\naliases: [Old Wheel]\n---\n',
})
const picture = (name: string): CampaignRecord => ({
  kind: 'picture',
  id: name,
  name,
  file: `${'0'.repeat(64)}.png`,
  width: 1,
  height: 1,
  bytes: 1,
})

function world(body = '', folder = 'North/People') {
  const here = newNote('here', { name: 'Here', folder, body })
  const campaign = new RecordSet([
    newNote('other', { name: 'Mill', folder: 'South/Sites' }),
    mill,
    newNote('room', { name: 'Room #3' }),
    newCharacter('ana', { name: 'Ana Vey', alias: 'The Hood' }),
    ...['Maps/map.png', 'North/People/map.png'].map(picture),
    here,
  ])
  const change = (edit: Partial<Change>) =>
    campaign.apply(withLinksFollowing(campaign, { put: [], remove: [], ...edit }))
  const links = () => linksOf(campaign.get('note', 'here')!)
  return {
    campaign,
    change,
    targets: () => links().map((link) => targetOf(link, campaign)?.id),
    words: () => links().map((link) => linkText(link, campaign)),
    text: () => editableBody(campaign.get('note', 'here')!.body, campaign),
  }
}

test.each([
  ['[[places/MILL]]', 'mill', 'MILL'],
  ['[[South/Sites/Mill.md#The race]]', 'other', 'Mill › The race'],
  ['[[old wheel#Cellar/Stairs|below]]', 'mill', 'below'],
  ['| [[Places/Mill\\|it]] |', 'mill', 'it'],
  ['[there](../Places/Mill.md#The%20race)', 'mill', 'there'],
  ['[her](<People/Ana Vey.md>)', 'ana', 'her'],
  ['[[The Hood]]', 'ana', 'The Hood'],
  ['[[Room #3#Traps]]', 'room', 'Room #3 › Traps'],
  ['[[#Rumours]]', 'here', 'Rumours'],
  ['[[Nowhere/Else.md#Top]]', undefined, 'Else › Top'],
])('%s leads to %s, and is given back as it was typed', (typed, id, shown) => {
  const stored = bindLinks(typed, world().campaign, '', { fromId: 'here' })
  for (const { targets, words, text } of [world(typed), world(stored)])
    expect([targets(), words(), text()]).toEqual([[id], [shown], typed])
})

test('a web address, a picture and code are no links to notes', () => {
  expect(world('[a](https://example.org/Mill.md) ![b](Mill.md) `[c](Mill.md)`').targets()).toEqual([])
})

test('of two namesakes, a link goes to the one beside it, and keeps to it when it is moved away', () => {
  const { campaign, change, targets } = world('[[Mill]]', 'North/Places')
  expect(targets()).toEqual(['mill'])
  change({ put: [{ ...campaign.get('note', 'here')!, folder: 'South/Sites' }] })
  expect(targets()).toEqual(['mill'])
})

test('every spelling follows a renaming and a move, and keeps its heading and words', () => {
  const { change, targets, text } = world(
    '[[Places/Mill.md#Race]] [[Old Wheel]] [it](../Places/Mill.md)\n| [[Places/Mill\\|a]] | [b](../Places/Mill.md) |',
  )
  change({ put: [{ ...mill, name: 'Forge', folder: 'East' }] })
  expect(text()).toBe(
    '[[East/Forge.md#Race]] [[Old Wheel]] [[East/Forge.md|it]]\n| [[East/Forge\\|a]] | [[East/Forge.md\\|b]] |',
  )
  expect(new Set(targets())).toEqual(new Set(['mill']))
})

test('a sheet’s and an encounter’s texts link, follow a renaming, and print as words', () => {
  const { campaign, change } = world()
  change({
    put: [
      newCharacter('bo', { name: 'Bo', description: 'Of [[Room #3]]', notes: 'Hides in [[room #3|it]]' }),
      newEncounter('raid', { notes: 'At [[Room #3]]' }),
    ],
  })
  const cell = { ...campaign.get('note', 'room')!, name: 'Cell' }
  change({ put: [cell] })
  const from = backlinksTo(cell, campaign)
  expect(
    from
      .flatMap(textsOf)
      .filter(Boolean)
      .map((text) => editableBody(text, campaign)),
  ).toEqual(['At [[Cell]]', 'Of [[Cell]]', 'Hides in [[Cell|it]]'])
  const { description, notes } = forGm(campaign, campaign.get('character', 'bo')!)
  expect([description, notes].flatMap((tree) => linesOf(tree!))).toEqual(['Of Cell', 'Hides in it'])
})

test('a picture is found by its file’s name or path, and what leads nowhere is listed', () => {
  const { campaign } = world('![[MAP.png|300]] [[Mill]] [[Lost#Top]] ![[gone.png]]')
  const found = (label: string) => pictureFor({ label, fromId: 'here' }, campaign)?.id
  expect(['map.png', 'Maps/map.png'].map(found)).toEqual(['North/People/map.png', 'Maps/map.png'])
  const { links, broken } = checkLinks(campaign)
  expect([links, broken.map(({ from, link }) => `${from.name}: ${link.label}`)]).toEqual([
    4,
    ['Here: Lost#Top', 'Here: gone.png'],
  ])
})

test('the indexes answer as fresh ones do, whatever edits came before', () => {
  const name = fc.constantFrom('A', 'B', 'C')
  const note = fc
    .tuple(fc.nat(5), name, name, name, fc.constantFrom('', 'X', 'X/Y'))
    .map(([id, name, alias, linked, folder]): Note =>
      newNote(`n${id}`, { name, folder, body: `---\nalias: ${alias}\n---\n[[${linked}]]` }),
    )
  const answers = (campaign: RecordSet) =>
    pageLists(campaign)
      .flat()
      .map((record) => backlinksTo(record, campaign).map(({ id }) => id))
  fc.assert(
    fc.property(fc.array(fc.tuple(note, fc.nat(3)), { maxLength: 25 }), (edits) => {
      const campaign = new RecordSet()
      for (const [record, roll] of edits) {
        campaign.apply(roll === 0 ? { put: [], remove: [record.id] } : { put: [record], remove: [] })
        expect(answers(campaign)).toEqual(answers(new RecordSet(campaign.all('note'))))
      }
    }),
    { seed: 29, numRuns: 60 },
  )
})
