import type { LooseRecord } from '@shared/campaign/file/loose-record'
import { migrateSecrecy } from '@shared/campaign/file/version-2/secrecy'
import { expect, test } from 'vitest'

const [OPEN, HIDDEN, MASKED] = [{}, { hidden: true }, { alias: 'Mask' }]
const line = (fields: object) => ({ characterId: 'vey', name: 'Vey', hidden: false, alias: '', ...fields })
const fighter = (fields: object) => ({ ...line(fields), sheet: { name: 'Lucan Vey', role: 'named' } })
const prepared = (...lines: object[]) => ({ roster: lines.map(line), fight: null })
const running = (...fighters: object[]) => ({
  roster: [line(OPEN)],
  fight: { over: false, fighters: fighters.map(fighter) },
})
const finished = (fields: object) => ({ roster: [], fight: { over: true, fighters: [fighter(fields)] } })

function migrate(role: string | null, encounters: object[]) {
  const records: LooseRecord[] = encounters.map((each, at) => ({ kind: 'encounter', id: `e${at}`, ...each }))
  return migrateSecrecy(role ? [{ kind: 'character', id: 'vey', role }, ...records] : records)
}

test.each<[string, object[], boolean, string]>([
  ['named', [], false, ''],
  ['named', [prepared(OPEN), running(HIDDEN)], true, ''],
  ['named', [prepared(MASKED), running(OPEN)], false, 'Mask'],
  ['named', [prepared(MASKED), prepared(HIDDEN)], true, 'Mask'],
  ['named', [finished(MASKED), prepared(HIDDEN)], true, 'Mask'],
  ['named', [finished(MASKED)], false, 'Mask'],
  ['named', [finished(HIDDEN), prepared(OPEN)], false, ''],
  ['named', [{ ...running(OPEN), roster: [line(MASKED)] }], false, ''],
  ['named', [{ ...running(), roster: [line(HIDDEN)] }], true, ''],
  ['extra', [prepared(HIDDEN, OPEN)], false, ''],
  ['extra', [prepared(HIDDEN)], true, ''],
  ['player', [prepared(HIDDEN)], false, ''],
])(
  '%#: a format-1 %s character keeps the secrecy that their encounters gave them',
  (role, encounters, secret, alias) => {
    expect(migrate(role, encounters)[0]).toMatchObject({ secret, alias })
  },
)

test('a named NPC’s secrecy leaves their roster lines and fighters, but for another alias; an extra’s stays', () => {
  const encounters = () => [running({ alias: 'Monk' }, MASKED), prepared({ ...HIDDEN, ...MASKED })]
  expect(migrate('named', encounters()).slice(1)).toMatchObject([
    running({ alias: 'Monk' }, OPEN),
    prepared(OPEN),
  ])
  expect(migrate('extra', encounters()).slice(1)).toMatchObject(encounters())
})

test('someone deleted keeps each of their names secret', () => {
  const kept = { kind: 'secret-name', characterId: 'vey', alias: 'Mask', extra: false }
  expect(migrate(null, [running(MASKED)]).slice(1)).toMatchObject([
    { ...kept, name: 'Lucan Vey' },
    { ...kept, name: 'Vey' },
  ])
  expect(migrate(null, [running(OPEN)])).toHaveLength(1)
})
