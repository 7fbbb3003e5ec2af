import type { SecretName } from '@shared/campaign/secret-name'
import { expect, test } from 'vitest'
import { npc, opened } from './rig'

test('a comparison tells first of secrecy, and no restore gives up a former secret name', async () => {
  const former: SecretName = {
    kind: 'secret-name',
    id: 'former',
    characterId: 'ana',
    name: 'Nightjar',
    alias: '',
    extra: false,
  }
  const rig = await opened()
  await rig.put(npc('Ana', { notes: 'A spy', secret: true, alias: 'Red' }), former)
  const { id } = await rig.backup('opened')
  const details = [
    { field: 'secret from the players', before: 'no', now: 'yes' },
    { field: 'alias', before: 'none', now: 'Red' },
    { field: 'notes' },
  ]
  expect(await rig.call['backups:compare'](id)).toMatchObject([{ name: 'Ana', details }])
  await rig.restore(id, ['ana'])
  await rig.restore(id, null)
  expect(rig.desk.campaign()!.all('secret-name')).toEqual([former])
})
