import { newCharacter } from '@shared/campaign/character'
import { newEncounter } from '@shared/campaign/encounter'
import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { backlinksTo } from '@shared/notes/backlinks'
import { bindLinks, editableBody } from '@shared/notes/binding'
import { linkSuggestions, openLinkAt } from '@shared/notes/completion'
import { withLinksFollowing } from '@shared/notes/follow-renaming'
import { linksIn, linkTo } from '@shared/notes/links'
import { treeRows } from '@shared/notes/note-rows'
import { searchNotes } from '@shared/notes/note-search'
import { targetOf } from '@shared/notes/resolve'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import { linkText, wikiLinksIn } from '@shared/notes/wiki-links'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const mira = newCharacter('mira', { name: 'Míra' })
const guards = ['first', 'second'].map((id) => newCharacter(id, { name: 'Guard' }))
const ambush = newEncounter('ambush', { name: 'Ambush' })
const mill = newNote('mill', { name: 'The Mill' })
const world = () => new RecordSet([mira, ...guards, ambush, mill])
const targets = (body: string, campaign = world()) =>
  linksIn(body).map((link) => targetOf(link, campaign)?.id)

test('a link reaches a character, an encounter or a note, whatever its case and accents', () => {
  expect(targets('[[mira]] [[ AMBUSH ]] [[The  Mill]] [[Nobody]] [[__proto__]]')).toEqual([
    'mira',
    'ambush',
    'mill',
    undefined,
    undefined,
  ])
})

test('brackets in code are not links', () => {
  expect(targets('`[[Míra]]`\n```\n[[Guard]]\n```\n[[Ambush]] [[ ]]')).toEqual(['ambush'])
})

test('a link follows its target through every keystroke of a renaming, even through another’s name', () => {
  const campaign = world()
  const body = bindLinks('Ask [[Míra]].', campaign)
  for (const [name, shown] of [
    ['Mí', 'Mí'],
    ['', 'Unnamed'],
    ['Guard', 'Guard'],
    ['Guardian [old]', 'Guardian (old)'],
  ]) {
    campaign.apply({ put: [{ ...mira, name: name! }], remove: [] })
    expect(editableBody(body, campaign)).toBe(`Ask [[${shown}]].`)
    expect(targets(bindLinks(`Ask [[${shown}]] now.`, campaign, body), campaign)).toEqual(['mira'])
  }
})

test('two links of one name keep their own targets while the text around them is edited', () => {
  const campaign = world()
  const one = bindLinks('then [[Guard]]', campaign, '', { picked: guards[1] })
  const both = bindLinks('[[Guard]] then [[Guard]]', campaign, one, { picked: guards[0] })
  expect(targets(bindLinks('[[Guard]] and then [[Guard]]', campaign, both))).toEqual(['first', 'second'])
})

test('a link outlives its target’s deletion, and finds it again after undo', () => {
  const campaign = world()
  const body = bindLinks('[[Míra]]', campaign)
  campaign.apply({ put: [], remove: ['mira'] })
  const edited = bindLinks('[[Míra]]!', campaign, body)
  expect(targets(edited, campaign)).toEqual([undefined])
  campaign.apply({ put: [{ ...mira, name: 'Mirabel' }], remove: [] })
  expect(editableBody(edited, campaign)).toBe('[[Mirabel]]!')
})

test('the editor gives back exactly what was typed', () => {
  const pieces = fc.constantFrom(
    '[[',
    ']]',
    '[',
    ']',
    'mira',
    'Guard',
    '[[Ambush]]',
    '|',
    '`',
    '```',
    '\n',
    ' ',
    '\\',
  )
  const text = fc.array(pieces, { maxLength: 14 }).map((parts) => parts.join(''))
  const campaign = world()
  fc.assert(
    fc.property(
      text,
      text,
      (earlier, typed) =>
        editableBody(bindLinks(typed, campaign, bindLinks(earlier, campaign)), campaign) === typed,
    ),
    { seed: 7, numRuns: 3000 },
  )
})

test('backlinks count bound and plain links, but not a namesake’s or a note’s own', () => {
  const campaign = world()
  const notes = [linkTo(guards[1]!), '[[guard]]', linkTo(guards[0]!)].map((body, index) =>
    newNote(`n${index}`, { body }),
  )
  campaign.apply({ put: [...notes, { ...mill, body: linkTo(mill) }], remove: [] })
  expect(backlinksTo(guards[0]!, campaign).map(({ id }) => id)).toEqual(['n1', 'n2'])
  expect(backlinksTo(mill, campaign)).toEqual([])
})

test('every link in the sample campaign leads somewhere', () => {
  const campaign = new RecordSet(sampleCampaign())
  const found = campaign.all('note').flatMap((note) => targets(note.body, campaign))
  expect(found.length).toBeGreaterThan(10)
  expect(found).not.toContain(undefined)
})

test('completion replaces the link under the caret, and offers every kind of record', () => {
  expect(openLinkAt('Go [[mi', 7)).toEqual({ start: 3, end: 7, query: 'mi' })
  expect(openLinkAt('[[mill]] x', 4)).toEqual({ start: 0, end: 8, query: 'mi' })
  expect(openLinkAt('[[mi|a friend]]', 4)).toEqual({ start: 0, end: 15, query: 'mi', tail: '|a friend' })
  expect(openLinkAt('[[mill|a fr', 11)).toBeNull()
  expect(openLinkAt('[[mill]] x', 10)).toBeNull()
  expect(linkSuggestions(world(), 'm', 5).map(({ id }) => id)).toEqual(['mira', 'mill'])
  expect(linkSuggestions(world(), 'amb', 5).map(({ id }) => id)).toEqual(['ambush'])
})

test('notes are shelved by category, nights in number order and recaps newest first, and searched by their text', () => {
  const notes = [
    newNote('a', { name: 'A', category: 'recap' }),
    newNote('b', { name: 'B', category: 'recap', body: linkTo(mira) }),
    newNote('ten', { name: 'Night 10', category: 'game-night' }),
    newNote('two', { name: 'Night 2', category: 'game-night' }),
  ]
  const rows = treeRows(notes, [], () => true).map(({ group, key }) => group?.name ?? key)
  expect(rows).toEqual(['Game nights', 'two', 'ten', 'Recaps', 'b', 'a'])
  expect(searchNotes(notes, 'mira').map(({ id }) => id)).toEqual(['b'])
})

test('a link can show other words, and still follows its target', () => {
  const campaign = world()
  const body = bindLinks('Seen: [[Míra|a stranger]].', campaign)
  campaign.apply({ put: [{ ...mira, name: 'Vesna' }], remove: [] })
  expect(targets(body, campaign)).toEqual(['mira'])
  expect(editableBody(body, campaign)).toBe('Seen: [[Vesna|a stranger]].')
  expect(linkText(wikiLinksIn(body)[0]!, campaign)).toBe('a stranger')
})

test.each(['[[Míra|]]', '[[Míra|a|b]]', '[[|a]]', '[[Nobody|a]]', '[[Míra | a ]]'])(
  'the editor gives back %s as it was typed',
  (text) => expect(editableBody(bindLinks(text, world()), world())).toBe(text),
)

test('a stored link to a name with a bar in it keeps its target and its name through an edit', () => {
  const campaign = new RecordSet([newCharacter('duo', { name: 'Tam|Tom' })])
  const stored = '[[Tam|Tom|@duo]]'
  const edited = bindLinks(`${editableBody(stored, campaign)}!`, campaign, stored)
  for (const body of [stored, edited]) expect(linkText(wikiLinksIn(body)[0]!, campaign)).toBe('Tam|Tom')
  expect(targets(edited, campaign)).toEqual(['duo'])
})

test('a note is found by the name that its link shows now', () => {
  const campaign = world()
  const notes = [newNote('debt', { name: 'Debts', body: bindLinks('[[Míra]] owes us.', campaign) })]
  const found = (query: string) => searchNotes(notes, query, campaign).length
  expect([found('mira'), found('vesna')]).toEqual([1, 0])
  campaign.apply({ put: [{ ...mira, name: 'Vesna' }], remove: [] })
  expect([found('mira'), found('vesna')]).toEqual([0, 1])
})

test('a link that lost its target takes the one that is made for it, and no other', () => {
  const [body, made] = ['[[Docks|@old]], [[Inn|@gone]]', newNote('new', { name: 'Docks' })]
  const campaign = new RecordSet([made])
  const text = editableBody(body, campaign)
  expect(bindLinks(text, campaign, body)).toBe(body)
  expect(bindLinks(text, campaign, body, { picked: made })).toBe('[[Docks|@new]], [[Inn|@gone]]')
})

test('a link to someone who is renamed and then deleted keeps the later name, and its words', () => {
  const campaign = world()
  const note = newNote('poster', {
    body: bindLinks('[[Míra]], [[Míra|her]], [[Ambush]], [[Nobody]]', campaign),
  })
  campaign.apply({ put: [note], remove: [] })
  const deletion = () => withLinksFollowing(campaign, { put: [], remove: ['mira'] })
  expect(deletion().put).toEqual([])
  const renamed = { ...mira, name: 'Mirabel' }
  campaign.apply({ put: [renamed], remove: [] })
  campaign.apply(deletion())
  const { body } = campaign.get('note', 'poster')!
  expect(body).toBe(note.body.replaceAll('Míra', 'Mirabel'))
})
