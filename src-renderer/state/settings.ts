import { settingsOf } from '@shared/campaign/lookups'
import type { Settings } from '@shared/campaign/records'
import { campaign } from './campaign'
import { commit } from './commit'

export function changeSettings(label: string, fields: Partial<Settings>, merge?: string): void {
  commit(label, { put: [{ ...settingsOf(campaign), ...fields }] }, { merge })
}
