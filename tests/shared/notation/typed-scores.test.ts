import { withTypedScores, type TypedAs } from '@shared/notation/typed-scores'
import { allScores, pathName, type Scores } from '@shared/rules/scores'
import { newSheet } from '@shared/rules/sheet'
import { describe, expect, it } from 'vitest'

/** Types each line on a blank sheet, and lists what is no longer blank. */
function typed(as: TypedAs, ...lines: string[]) {
  let scores: Scores = newSheet()
  for (const line of lines) {
    const reading = withTypedScores(scores, line, as)
    if ('problem' in reading) return reading.problem
    scores = reading.value
  }
  return allScores(scores)
    .filter(({ path, scale, score }) => path.length > 1 || scale === 'skill' || score !== 10)
    .map(({ path, score }) => `${pathName(path)} ${score}`)
    .join('; ')
}

describe('typing specialties on a sheet', () => {
  it.each([
    [['Swords 16 (Rapiers +2)'], 'Prowess(Swords) 16; Prowess(Swords(Rapiers)) 18'],
    [['toughness +2, Dodging 8'], 'Strength(Toughness) 12; Athletics(Dodging) 8'],
    [['AWA(Lies) 15'], 'Awareness(Lies) 15'],
    [['Prowess 15 (Reaction -2)'], 'Prowess 15; Prowess(Reaction) 13'],
    [['Swords 12', 'Swords(Rapiers) +1'], 'Prowess(Swords) 12; Prowess(Swords(Rapiers)) 13'],
    [['Awareness(Lies) 15', 'lies 16'], 'Awareness(Lies) 16'],
  ])('%j', (lines, result) => expect(typed('specialty', ...lines)).toBe(result))

  it('refuses to nest deeper than can be saved', () => {
    expect(typed('specialty', 'a(b(c(d(e(f(g(h))))))) 11', 'h(i) 12')).toMatch(/nest at most 8/)
  })
})

describe('typing skills on a sheet', () => {
  it.each([
    [['Riding 13, Firearms 10 (Pistols 12)'], 'Riding 13; Firearms 10; Firearms(Pistols) 12'],
    [['Firearms 10', 'Firearms(Rifles) +3', 'firearms 11'], 'Firearms 11; Firearms(Rifles) 14'],
    [['"__proto__" 5'], '__proto__ 5'],
  ])('%j', (lines, result) => expect(typed('skill', ...lines)).toBe(result))

  it.each([
    ['Riding', /has no score/],
    ['Riding +2', /not an offset/],
    ['Riding 5000', /limit/],
  ])('says what is wrong with %s', (line, problem) => expect(typed('skill', line)).toMatch(problem))
})

it.each([
  [['Firearms 10 (Pistols 12)', 'Pistols 14'], 'Firearms 10; Firearms(Pistols) 14'],
  [['Athletics(Dodging) 13', 'Dodging 15'], 'Athletics(Dodging) 15'],
  [['Athletics(Dodging) 13', '"Dodging" 15'], 'Athletics(Dodging) 15'],
  [['Riding 12', 'Athletics(Riding) 13', 'Riding 15'], 'Athletics(Riding) 13; Riding 15'],
])('the skill line updates a score wherever it is: %j', (lines, result) => {
  expect(typed('skill', ...lines)).toBe(result)
})

it('an erupted Toughness goes to the giant, though the small form has it as a skill', () => {
  const small = newSheet({ skills: [{ name: 'Toughness', score: 12, specialties: [] }] })
  expect(withTypedScores(small, 'Toughness 41', 'specialty', true)).toMatchObject({
    value: {
      skills: [{ score: 12 }],
      traits: { Strength: { specialties: [{ name: 'Toughness', offset: 31 }] } },
    },
  })
})

it('keeps apart two skills that differ only in their accents', () => {
  expect(typed('skill', 'Pêche 12', 'Péché 7')).toBe('Pêche 12; Péché 7')
})
