import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { readCampaign } from '@shared/campaign/file/format'
import { newNote } from '@shared/campaign/note'
import { previewIdOf } from '@shared/campaign/picture'
import { pictureUrl, previewUrl } from '@shared/pictures/addresses'
import { pictureRecord } from '@shared/pictures/names'
import { unusedPictures } from '@shared/pictures/uses'
import { expect, test } from 'vitest'
import { WindowFiles } from '../../../src-main/handlers/window-files'
import { MAP, variantOf } from '../../fixtures/pictures/png'
import { opened, Rig } from './rig'

const PREVIEW = 'data:image/webp;base64,AAAA'

const folderOf = (rig: Rig, name = 'Saga pictures') => join(rig.campaigns, name)
const status = (rig: Rig) => rig.desk.pictures.handlers['pictures:status'](null)
const load = async (rig: Rig, url: string) => (await new WindowFiles(() => rig.desk).forGm(url))?.body

/** As the window does: the bytes first, and then one change. */
async function addHandout(rig: Rig, id: string) {
  const bytes = variantOf(MAP, id)
  const picture = pictureRecord(
    `${id} picture`,
    `${id}.png`,
    await rig.desk.pictures.store('a.png', bytes),
    [],
  )
  const preview = { kind: 'portrait', id: previewIdOf(picture.file), dataUrl: PREVIEW } as const
  await rig.put(picture, preview, newNote(id, { name: id, category: 'handout', pictureId: picture.id }))
  await rig.desk.flush()
  return { ...picture, original: bytes }
}

async function removeUnused(rig: Rig) {
  const unused = unusedPictures(rig.desk.campaign()!)
  await rig.remove(...unused.map(({ id }) => id))
  return rig.desk.pictures.handlers['pictures:tidy'](unused.map(({ file }) => file))
}

test('a picture keeps its bytes beside the file, which stays small, and its folder is healed', async () => {
  const rig = await opened()
  const { file, original } = await addHandout(rig, 'map')
  const path = join(folderOf(rig), file)
  expect(readFileSync(path).equals(original)).toBe(true)
  expect(rig.text.length).toBeLessThan(10_000)

  for (const damage of [() => rmSync(folderOf(rig), { recursive: true }), () => writeFileSync(path, 'cut')]) {
    damage()
    await rig.restart()
    expect(await status(rig)).toEqual({
      folder: 'Saga pictures',
      missing: 0,
      problem: null,
      withoutPreview: [],
    })
    expect(readFileSync(path).equals(original)).toBe(true)
  }
})

test('Y5: the campaign arrives before its pictures, and previews stand in until they are whole', async () => {
  const [desktop, laptop] = [await opened(), new Rig()]
  const { file, original } = await addHandout(desktop, 'map')
  cpSync(desktop.file, laptop.file)
  await laptop.launch()
  expect(await status(laptop)).toMatchObject({ folder: 'Saga pictures', missing: 1 })
  expect(await load(laptop, previewUrl(file))).toEqual(Buffer.from('AAAA', 'base64'))
  await removeUnused(laptop)
  await laptop.restart()

  mkdirSync(folderOf(laptop))
  writeFileSync(join(folderOf(laptop), file), original.subarray(0, 1000))
  expect([(await status(laptop)).missing, await load(laptop, pictureUrl(file))]).toEqual([1, undefined])
  cpSync(folderOf(desktop), folderOf(laptop), { recursive: true })
  expect(await status(laptop)).toMatchObject({ missing: 0, withoutPreview: [] })
  expect((await load(laptop, pictureUrl(file)))?.equals(original)).toBe(true)
  expect(readdirSync(join(laptop.data, 'pictures'))).toEqual([file])
})

test('Y5: pictures arrive before the campaign, and nothing deletes them', async () => {
  const [desktop, laptop] = [await opened(), await opened()]
  const { file, original } = await addHandout(desktop, 'map')
  cpSync(folderOf(desktop), folderOf(laptop), { recursive: true })
  expect(await removeUnused(laptop)).toEqual({ count: 0, bytes: 0 })
  await laptop.desk.close()
  cpSync(desktop.file, laptop.file)
  await laptop.launch()
  expect(readdirSync(folderOf(laptop))).toEqual([file])
  expect((await load(laptop, pictureUrl(file)))?.equals(original)).toBe(true)
})

test('only “Remove unused pictures” deletes, and restoring one note brings its picture back', async () => {
  const rig = await opened()
  const [map, inn] = [await addHandout(rig, 'map'), await addHandout(rig, 'inn')]
  writeFileSync(join(folderOf(rig), 'mine.png'), MAP)
  await rig.call['backups:make']('asked')
  await rig.remove('inn')
  await rig.restart()
  expect(readdirSync(folderOf(rig))).toHaveLength(3)

  expect(await removeUnused(rig)).toEqual({ count: 1, bytes: inn.bytes })
  expect(readdirSync(folderOf(rig)).sort()).toEqual([map.file, 'mine.png'])
  await rig.restart()
  const saved = readCampaign(rig.text).records.map(({ id }) => id)
  expect([map, inn].map(({ file }) => saved.includes(previewIdOf(file)))).toEqual([true, false])

  await rig.restore((await rig.backup('asked')).id, ['inn'])
  expect(await status(rig)).toMatchObject({ missing: 0, withoutPreview: [] })
  expect(readFileSync(join(folderOf(rig), inn.file)).equals(inn.original)).toBe(true)
})

test.each(['campaign:copy', 'campaign:move'] as const)('%s makes a folder of its own', async (call) => {
  const rig = await opened()
  const { file } = await addHandout(rig, 'map')
  rig.picked = join(rig.campaigns, 'Other.tarafore')
  await rig.call[call](null)
  expect(readCampaign(readFileSync(rig.picked, 'utf8')).records).toContainEqual({
    kind: 'picture-folder',
    id: 'picture-folder',
    name: 'Other pictures',
  })
  for (const name of ['Saga pictures', 'Other pictures'])
    expect(readdirSync(folderOf(rig, name))).toEqual([file])
})

test('a renamed file keeps its folder, and a picture that came with no window is said to lack a preview', async () => {
  const rig = await opened()
  const stored = await rig.desk.pictures.store('map.png', MAP)
  await rig.put(pictureRecord('map', 'map.png', stored, []))
  await rig.desk.close()
  renameSync(rig.file, join(rig.campaigns, 'Epic.tarafore'))
  await rig.launch(join(rig.campaigns, 'Epic.tarafore'))
  expect(await status(rig)).toMatchObject({ folder: 'Saga pictures', withoutPreview: [stored.file] })
})

test('a refused picture writes nothing, and a link in the folder’s place is not followed', async () => {
  const rig = await opened()
  await expect(rig.desk.pictures.store('a.png', Buffer.from('text'))).rejects.toThrow('a.png is not a PNG')
  expect(existsSync(folderOf(rig))).toBe(false)

  const outside = join(rig.folder, 'outside')
  mkdirSync(outside)
  symlinkSync(outside, folderOf(rig), 'junction')
  const { file } = await addHandout(rig, 'map')
  expect((await status(rig)).problem).toContain('“Saga pictures”')
  expect(readdirSync(outside)).toEqual([])
  expect(await load(rig, pictureUrl(file))).toBeDefined()
})
