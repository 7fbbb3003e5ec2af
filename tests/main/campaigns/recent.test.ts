import { existsSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { opened, Rig } from './rig'

test('a forgotten campaign keeps its file, and stays off the list until it is opened again', async () => {
  const rig = await opened()
  await rig.call['campaign:close'](null)
  await rig.call['campaign:forget'](rig.file)
  expect((await rig.restart()).recent).toEqual([])
  expect(existsSync(rig.file)).toBe(true)
  await rig.desk.open(rig.file)
  expect((await rig.view()).recent).toEqual([{ name: 'Saga', path: rig.file }])
})

test('without file dialogs, a forgotten campaign can still be opened', async () => {
  const rig = new Rig()
  rig.hasDialogs = false
  await rig.launch(null)
  await rig.call['campaign:forget'](rig.file)
  expect((await rig.view()).recent).toMatchObject([{ forgotten: true }])
  expect(await rig.call['campaign:open'](rig.file)).toBe(true)
})

test('the sample is known for as long as its file is there', async () => {
  const rig = await opened()
  await rig.call['campaign:sample'](null)
  const { path } = (await rig.view()).campaign!
  await rig.call['campaign:close'](null)
  const samples = async () => (await rig.view()).recent.filter(({ sample }) => sample)
  expect(await samples()).toMatchObject([{ path }])
  rmSync(path)
  expect(await samples()).toEqual([])
})
