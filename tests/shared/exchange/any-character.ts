import { newCharacter } from '@shared/campaign/character'
import { MANIFESTATIONS, NATURES, RELOADS, ROLES, TRAITS, type Specialty } from '@shared/rules/sheet'
import { newVitals } from '@shared/rules/vitals'
import fc from 'fast-check'

/** All that the notations give a meaning to. */
export const PIECES = [
  ...'Prowess STR Will Rogue pro Strength Name Notes Skills Armor Erupted Speed Role Hidden Secret GM Traits Total none n/a and a the'.split(
    ' ',
  ),
  ...'using uses long epic auto point impact point-impact plain shots reload clip stun wound cost body head Good'.split(
    ' ',
  ),
  ...[
    'Giant Size',
    'giant size',
    'Swords',
    'swords',
    'Sword',
    'Reaction',
    'Łucja',
    '李雪',
    'ليلى',
    'e\u0301',
    '🐉',
  ],
  ...[
    '__proto__',
    'constructor',
    '0',
    '7',
    '13',
    '1.5',
    '14/15',
    '=1+1',
    '_x000D_',
    '**',
    '```',
    '---',
    '[b]',
    '\r\n',
  ],
  ...' ,;:=+-−–/\\"\'“”‘’()[]{}<>&*_#@|.•\t\n\r\u00a0\u2028\u0000\ufeff\ud800',
]

const text = (most: number) =>
  fc
    .array(
      fc.oneof(
        { weight: 3, arbitrary: fc.constantFrom(...PIECES) },
        { weight: 1, arbitrary: fc.constant(' ') },
      ),
      { maxLength: most },
    )
    .map((pieces) => pieces.join(''))
const plainName = fc.constantFrom(
  'Swords',
  'Riding',
  'First Aid',
  'Knife',
  'Pistol',
  'Seán "Knuckles" O\'Día',
)
const name = fc.oneof(plainName, text(1), text(5))
const score = fc.oneof(fc.integer({ min: 0, max: 25 }), fc.integer({ min: -999, max: 999 }))
const count = fc.oneof(fc.integer({ min: 0, max: 5 }), fc.integer({ min: 0, max: 999 }))
const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 2 })
const record = <T>(fields: { [K in keyof T]: fc.Arbitrary<T[K]> }) =>
  fc.record(fields, { noNullPrototype: true })

const specialties = (depth: number): fc.Arbitrary<Specialty[]> =>
  depth === 0 ? fc.constant([]) : few(record({ name, offset: score, specialties: specialties(depth - 1) }))
const rated = record({ score, specialties: specialties(2) })
const rating = record({ base: fc.constantFrom('fixed' as const, 'strength' as const), value: score })
const weapon = record({
  name,
  stun: rating,
  wound: rating,
  using: fc.option(name),
  pointImpact: fc.boolean(),
  ranged: fc.boolean(),
  long: fc.boolean(),
  epic: fc.boolean(),
  auto: fc.boolean(),
  shots: fc.option(fc.integer({ min: 1, max: 999 })),
  reload: fc.option(fc.constantFrom(...RELOADS)),
})
const form = {
  traits: record(
    Object.fromEntries(TRAITS.map((trait) => [trait, rated])) as Record<
      (typeof TRAITS)[number],
      typeof rated
    >,
  ),
  weapons: few(weapon),
  armor: record({ body: score, head: score }),
}

const power = { name, cost: count, text: text(8) }
const effect = fc.oneof(
  record({
    type: fc.constant('attack' as const),
    at: fc.constantFrom('target' as const, 'zone' as const),
    stun: count,
    wound: count,
  }),
  record({
    type: fc.constant('condition' as const),
    at: fc.constantFrom('target' as const, 'zone' as const, 'self' as const),
    name,
    modifier: score,
    rounds: fc.option(fc.integer({ min: 1, max: 999 })),
  }),
)

/** Any character that is unhurt and has no portrait, with text chosen to trip a reader. */
export const anyCharacter = record({
  ...form,
  name,
  role: fc.constantFrom(...ROLES),
  skills: few(record({ name, score, specialties: specialties(2) })),
  speed: count,
  initiativeFrom: fc.constantFrom('reaction' as const, 'awareness' as const),
  nature: fc.constantFrom(...NATURES),
  manifestation: fc.constantFrom(...MANIFESTATIONS),
  powers: few(fc.oneof(record(power), record({ ...power, effect }))),
  eruptedAs: fc.option(
    record({ name, portraitId: fc.constant(null), secret: fc.boolean() }).filter(
      (form) => form.name !== '' || form.secret,
    ),
    { freq: 2 },
  ),
  trigger: fc.oneof(fc.constant(''), name),
  erupted: fc.option(record(form), { freq: 2 }),
  tags: few(name),
  description: text(10),
  gear: text(6),
  player: text(3),
  notes: text(20),
  secret: fc.boolean(),
  alias: fc.oneof(fc.constant(''), name),
  vitals: record({ karma: count, primal: count, celestial: count }).map(newVitals),
}).map((fields) => newCharacter('any', fields))

export const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 100)
export const FUZZ_SEED = Number(process.env.FUZZ_SEED ?? 5)
