import { newCharacter, type Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry, type Encounter } from '@shared/campaign/encounter'
import { KINDS } from '@shared/campaign/kinds'
import { RecordSet } from '@shared/campaign/record-set'
import { changeSchema, newSettings, type Change, type Kind } from '@shared/campaign/records'
import type { Command } from '@shared/encounter/commands'
import { fightOf } from '@shared/fights/current-fight'
import { fightChange } from '@shared/fights/fight-change'
import { startFight } from '@shared/fights/start-fight'
import { deedChange } from '@shared/party/deeds'
import { historyOf } from '@shared/party/history'
import { newVitals, type Vitals } from '@shared/rules/vitals'

export const DAWN = newSettings('').clock

export function person(id: string, vitals: Partial<Vitals> = {}, fields: Partial<Character> = {}) {
  return newCharacter(id, { name: id, role: 'player', vitals: newVitals(vitals), ...fields })
}

/** A campaign that takes only changes that could be saved. */
export class World extends RecordSet {
  private ids = 0
  readonly newId = () => `id-${++this.ids}`

  constructor(...characters: Character[]) {
    super([newSettings('Test'), ...characters])
  }

  commit({ put = [], remove = [] }: Partial<Change>) {
    this.apply(changeSchema.parse({ put, remove }))
  }

  character = (id: string) => this.get('character', id)!
  encounter = (id: string) => this.get('encounter', id)!
  fight = (id: string) => fightOf(this, this.encounter(id))!
  story = (id: string) =>
    historyOf(this.all('history'), id)
      .reverse()
      .map(({ text }) => text)

  get clock() {
    return this.get('settings', 'settings')!.clock
  }

  /** Fighters are f1, f2 and so on, the party first. */
  start(id: string, party: string[], foes: string[], fields: Partial<Encounter> = {}) {
    const roster = Object.entries({ party, foes }).flatMap(([side, ids]) =>
      ids.map((each) => newRosterEntry(this.character(each), side)),
    )
    const encounter = newEncounter(id, { name: id, roster, ...fields })
    this.commit(startFight(this, encounter, 1).change!)
  }

  play(id: string, command: Command) {
    const { change, refusal } = fightChange(this, this.encounter(id), command)
    if (refusal) throw new Error(refusal.reason)
    this.commit(change)
  }

  /** As an edit on the sheet. */
  setVitals(id: string, fields: Partial<Vitals>) {
    this.commit(
      deedChange(this, this.character(id), ({ vitals }) => void Object.assign(vitals, fields), this.newId()),
    )
  }

  /** All that a file would hold. */
  get records() {
    return (Object.keys(KINDS) as Kind[]).flatMap((kind) => [...this.all(kind)])
  }

  overrule(id: string, fighterId: string, vitals: Partial<Vitals>) {
    this.play(id, { type: 'overrule', fighterId, changes: { vitals: newVitals(vitals) } })
  }
}
