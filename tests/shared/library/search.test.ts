import { searchByName } from '@shared/library/search'
import { describe, expect, it } from 'vitest'

const NAMES = [
  'Bodyguard',
  'Town Guard',
  'Guard Captain',
  'Guard',
  'Wharf Thug',
  'Łucja Dvořák',
  'Ярослав',
  '李雪',
  'Wolf',
  'Spy',
  'Witch',
  'Gunman',
  'C++ (droid)',
]
const find = (query: string, limit = 10) =>
  searchByName(
    NAMES.map((name) => ({ name })),
    query,
    limit,
  ).map(({ name }) => name)

describe('searching by name', () => {
  it('puts the very name first, then its start, then a word’s start, and never the middle of a word', () => {
    expect(find('guard')).toEqual(['Guard', 'Guard Captain', 'Town Guard'])
  })

  it('prefers the name that a plural is the plural of', () => {
    expect(find('guards', 1)).toEqual(['Guard'])
  })

  it.each([
    ['thugs', 'Wharf Thug'],
    ['wolves', 'Wolf'],
    ['spies', 'Spy'],
    ['witches', 'Witch'],
    ['gunmen', 'Gunman'],
    ['DVORAK lucja', 'Łucja Dvořák'],
    ['雪', '李雪'],
    ['ＷＯＬＦ', 'Wolf'],
    ['c++ (', 'C++ (droid)'],
  ])('finds %s', (query, name) => expect(find(query)).toEqual([name]))

  it.each([
    ['captian', 'Guard Captain'],
    ['warf thug', 'Wharf Thug'],
    ['dvorrak', 'Łucja Dvořák'],
    ['kaptain', 'Guard Captain'],
    ['ярослов', 'Ярослав'],
  ])('forgives the typo in %s', (query, name) => expect(find(query)).toEqual([name]))

  it('finds nothing for a name that is not there', () => {
    expect(find('dragon')).toEqual([])
    expect(find('[*')).toEqual([])
    expect(find('tain')).toEqual([])
    expect(find('слав')).toEqual([])
  })

  it('gives the same letter by letter, and back again, as all at once', () => {
    const items = NAMES.map((name) => ({ name }))
    for (const typed of ['wolves', 'guard town', 'gunmen', 'captian']) {
      const steps = [...typed].map((_, at) => typed.slice(0, at + 1))
      for (const query of [...steps, ...steps.toReversed()]) {
        expect(
          searchByName(items, query, 10).map(({ name }) => name),
          query,
        ).toEqual(find(query))
      }
    }
  })

  it('gives the first items when nothing is typed', () => {
    expect(find('  ', 2)).toEqual(['Bodyguard', 'Town Guard'])
  })
})

it('a typo is forgiven in a name whose letters carry marks', () => {
  expect(searchByName([{ name: 'ガブリエル' }, { name: 'ミカエル' }], 'ガブリエラ', 5)).toEqual([
    { name: 'ガブリエル' },
  ])
})
