import { newCharacter, type Character } from '@shared/campaign/character'
import { RecordSet } from '@shared/campaign/record-set'
import { filterCharacters, NO_FILTERS, searchCharacters } from '@shared/library/browse'
import { createSorter, sortCharacters } from '@shared/library/sorting'
import { countTags, withoutTag, withTags } from '@shared/library/tags'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

const sample = new RecordSet(sampleCampaign()).all('character')
const names = (characters: readonly Character[]) => characters.map(({ name }) => name)

describe('searching the library', () => {
  it.each([
    ['a name without its accents', 'odegard', ['Nan Ødegård']],
    ['a tag', 'council', ['Alderman Osric Pell']],
    ['a skill', 'bookkeeping', ['Alderman Osric Pell']],
    ['a nested specialty', 'sabres', ['Inês Carvalho']],
    ['the GM’s notes', 'salamander', ['Juno Takeda']],
    ['words from different fields', 'police pension', ['Inspector Achterberg']],
    ['a name with a typo', 'hallorna', ['Bruna Halloran']],
  ])('finds by %s', (_, typed, found) => expect(names(searchCharacters(sample, typed))).toEqual(found))

  it('puts a name before a mention of it', () => {
    expect(names(searchCharacters(sample, 'lucan'))).toEqual(['Lucan Vey', 'Inês Carvalho'])
  })

  it('applies every filter at once', () => {
    const docks = { ...NO_FILTERS, tag: 'DOCKS' }
    expect(filterCharacters(sample, docks)).toHaveLength(3)
    expect(names(filterCharacters(sample, { ...docks, role: 'extra' }))).toEqual(['Wharf Thug'])
    expect(filterCharacters(sample, { ...docks, nature: 'kaiju' })).toEqual([])
  })
})

describe('sorting', () => {
  it('ignores accents and case, and counts numbers', () => {
    const people = ['Guard 10', 'zed', 'Émile', 'Guard 2', 'Fay'].map((name) => newCharacter(name, { name }))
    expect(names(sortCharacters(people, 'name'))).toEqual(['Émile', 'Fay', 'Guard 2', 'Guard 10', 'zed'])
  })

  it('puts players first by role, and the highest first by a trait', () => {
    expect(sortCharacters(sample, 'role').findIndex(({ role }) => role !== 'player')).toBe(4)
    expect(sortCharacters(sample, 'Strength')[0]!.name).toBe('The Dredger')
    expect(createSorter()(sample, { by: 'Strength', reversed: true }).at(-1)!.name).toBe('The Dredger')
  })

  it('gives after any edits what sorting afresh would give', () => {
    const edit = fc.tuple(
      fc.nat(12),
      fc.option(fc.string({ maxLength: 2 })),
      fc.constantFrom('name', 'name', 'role'),
    )
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 40 }), (edits) => {
        const [campaign, sorter] = [new RecordSet(sample), createSorter()]
        for (const [number, name, by] of edits) {
          const id = String(number)
          campaign.apply(
            name === null ? { put: [], remove: [id] } : { put: [newCharacter(id, { name })], remove: [] },
          )
          const all = campaign.all('character')
          expect(names(sorter(all, { by, reversed: false }))).toEqual(names(sortCharacters(all, by)))
        }
      }),
      { seed: 1, numRuns: 50 },
    )
  })
})

describe('tags', () => {
  it('are added once, whatever their case or accents', () => {
    expect(withTags(['Café'], ' cafe, docks,, Docks ')).toEqual(['Café', 'docks'])
    expect(withoutTag(['Café', 'docks'], 'CAFE')).toEqual(['docks'])
  })

  it('are counted, and `__proto__` is just a tag', () => {
    const tagged = [['a', '__proto__'], ['__PROTO__']].map((tags) => newCharacter('x', { tags }))
    expect(countTags(tagged)).toEqual([
      { name: '__proto__', count: 2 },
      { name: 'a', count: 1 },
    ])
  })
})
