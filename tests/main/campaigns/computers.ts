import { writeFileSync } from 'node:fs'
import type { CampaignRecord } from '@shared/campaign/records'
import { keepingThis, takingOther } from '@shared/merge/answers'
import type { RecordLines } from '../../../src-main/campaigns/record-lines'
import { opened, type Rig } from './rig'

/** Each has a data folder of its own, and has opened the same file. */
export const computers = (count: number, records?: CampaignRecord[]) =>
  Promise.all(Array.from({ length: count }, () => opened(records)))

export const linesOf = (rig: Rig) => rig.desk.campaign() as RecordLines
export const questionsOf = (rig: Rig) => linesOf(rig).all('question')
export const recordsOf = (rig: Rig) =>
  Object.fromEntries([...linesOf(rig).byId.keys()].map((id) => [id, linesOf(rig).find(id)]))

/** As a sync tool does: one computer's file takes the place of the other's. */
export async function send(from: Rig, to: Rig) {
  await Promise.all([from.desk.flush(), to.desk.flush()])
  writeFileSync(to.file, from.text)
  await to.desk.flush()
}

export async function exchange(a: Rig, b: Rig) {
  await send(a, b)
  await send(b, a)
}

export async function edit(rig: Rig, id: string, fields: object) {
  await rig.put({ ...linesOf(rig).find(id)!, ...fields })
}

export async function answer(rig: Rig, version: 'this' | 'other', question = questionsOf(rig)[0]!) {
  const find = (id: string) => linesOf(rig).find(id)
  await rig.call['campaign:change'](version === 'this' ? keepingThis(question) : takingOther(question, find))
}
