import { cite, Unplaced } from '../../notation/misread'
import { writeName } from '../../notation/names'
import { nameOf, tokenise } from '../../notation/tokens'
import { NAMELESS, type EruptedAs } from '../../rules/erupted-as'
import type { Draft } from './draft'
import type { Field } from './field'
import { answerIn, stateOnce } from './sheet-fields'

function setForm({ character }: Draft, fields: Partial<EruptedAs>): void {
  character.eruptedAs = { ...(character.eruptedAs ?? NAMELESS), ...fields }
}

const KAIJU_NAME: Field = {
  label: 'Kaiju name',
  aliases: ['erupted name', 'erupts as'],
  holds: 'word',
  write: ({ eruptedAs }) => (eruptedAs?.name ? writeName(eruptedAs.name) : ''),
  read(draft, text) {
    stateOnce(draft, 'Kaiju name')
    setForm(draft, { name: nameOf(tokenise(text)) })
  },
}

const ANONYMOUS: Field = {
  label: 'Anonymous kaiju',
  aliases: [],
  holds: 'word',
  write: ({ eruptedAs }) => (eruptedAs?.secret ? 'yes' : ''),
  read(draft, text) {
    const secret = answerIn(text)
    if (secret === undefined) throw new Unplaced(`Anonymous kaiju is yes or no, not ${cite(text)}.`)
    stateOnce(draft, 'Anonymous kaiju')
    if (secret) setForm(draft, { secret })
  },
}

const SET_OFF_BY: Field = {
  label: 'Set off by',
  aliases: [],
  holds: 'word',
  write: ({ trigger }) => trigger && writeName(trigger),
  read(draft, text) {
    stateOnce(draft, 'Set off by')
    draft.character.trigger = nameOf(tokenise(text))
  },
}

export const KAIJU_FIELDS = [KAIJU_NAME, ANONYMOUS, SET_OFF_BY]
