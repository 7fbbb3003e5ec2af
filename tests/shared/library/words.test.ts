import { newCharacter } from '@shared/campaign/character'
import { newNote } from '@shared/campaign/note'
import { excerptOf } from '@shared/library/excerpt'
import { searchByName } from '@shared/library/search'
import { sortCharacters } from '@shared/library/sorting'
import { WordIndex } from '@shared/library/words'
import { searchNotes } from '@shared/notes/note-search'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const NOTES = Object.entries({
  Debts: 'Her creditor is left-handed.',
  Cult: 'They bear the Red Hand (a brand).',
  'The Red Hand': '',
  Port: '港でゴジラを見た。ＡＢＣ商会のボートだ。',
  Seoul: '김민준은 항구에 있다',
  Myth: 'Οδυσσέας',
}).map(([name, body]) => newNote(name, { name, body }))
const find = (typed: string, notes = NOTES) => searchNotes(notes, typed).map(({ name }) => name)

test.each([
  ['red hand', ['The Red Hand', 'Cult']],
  ['left-handed', ['Debts']],
  ['handed', ['Debts']],
  ['editor', []],
  ['ごじら', ['Port']],
  ['ｺﾞｼﾞﾗ', ['Port']],
  ['ぼーと', ['Port']],
  ['abc', ['Port']],
  ['商会', ['Port']],
  ['민준', ['Seoul']],
  ['ΟΔΥΣ', ['Myth']],
  ['(', []],
])('%s finds %j', (typed, found) => expect(find(typed)).toEqual(found))

test('texts give the same letter by letter as all at once', () => {
  for (const typed of ['red hands', '(a brand', 'left-handed', 'ぼーと'])
    for (let end = 1; end <= typed.length; end++)
      expect(find(typed.slice(0, end))).toEqual(find(typed.slice(0, end), [...NOTES]))
})

test('an index finds the start of a word exactly when the text has one', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abя1'), minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(fc.array(word, { maxLength: 30 }), word, (words, start) => {
      expect(new WordIndex(words.join(', ')).hasWordStarting(start)).toBe(
        words.some((each) => each.startsWith(start)),
      )
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('a name is found in either kana', () => {
  expect(searchByName([{ name: 'カイ' }, { name: 'ガイ' }], 'かい', 5)).toEqual([{ name: 'カイ' }])
})

test.each([
  ['A red sky.\nThe Réd Hand waits.', 'red hands', 'The [Réd Hand] waits.'],
  [`${'Far away. '.repeat(9)}Two wolves and a wolfhound`, 'wolf', '…away. Two wolves and a [wolfhound]'],
  ['港でゴジラを見た。', 'ごじら', '港で[ゴジラ]を見た。'],
  ['Her creditor', 'red', null],
])('the excerpt of %j for %s', (text, typed, shown) => {
  const excerpt = excerptOf(text, typed)
  expect(excerpt && `${excerpt.before}[${excerpt.found}]${excerpt.after}`).toBe(shown)
})

test('names sort by their alphabet, not by their codes', () => {
  const names = ['Ґрета', 'Дана', 'あきら', 'カイ', 'さくら']
  const people = names.toReversed().map((name) => newCharacter(name, { name }))
  expect(sortCharacters(people, 'name').map(({ name }) => name)).toEqual(names)
})
