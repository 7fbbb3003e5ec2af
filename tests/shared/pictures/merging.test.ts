import { newNote } from '@shared/campaign/note'
import type { Picture } from '@shared/campaign/picture'
import { RecordSet } from '@shared/campaign/record-set'
import { picturesInUse, settled } from '@shared/merge/outcomes'
import type { Version } from '@shared/merge/version'
import { expect, test } from 'vitest'

const map: Picture = {
  kind: 'picture',
  id: 'map',
  name: 'map.png',
  file: `${'1'.repeat(64)}.png`,
  width: 8,
  height: 6,
  bytes: 9,
}

test.each([
  [{ pictureId: 'map' }, [map]],
  [{ body: '![[map.png]]' }, [map]],
  [{}, []],
])('a picture removed on one computer stays only if the merged note uses it: %j', (fields, staying) => {
  const records = new RecordSet([map, newNote('inn', { pictureId: 'map' })])
  const version = { find: (id) => records.find(id) } as Version
  const outcomes = new Map([
    ['map', settled(undefined, [version, version])],
    ['inn', settled(newNote('inn', fields), [version, version])],
  ])
  expect(picturesInUse(outcomes, version)).toEqual(staying)
})
