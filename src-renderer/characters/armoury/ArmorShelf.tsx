import type { Armoury } from '@shared/campaign/armoury'
import { wornWarnings } from '@shared/library/warnings'
import { LIMITS } from '@shared/limits'
import { attempt } from '@shared/notation/misread'
import { readStockArmor } from '@shared/notation/stock-armor'
import { sameName } from '@shared/rules/scores'
import { displayName } from '@shared/rules/sheet'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { warnOf } from '../../state/notices'
import { AddField } from '../../ui/AddField'
import { IconButton } from '../../ui/Button'
import { NumberInput, TextInput } from '../../ui/fields'
import { editArmoury } from './edit'

export function ArmorShelf({ armoury: { armors } }: { armoury: Armoury }): ReactNode {
  const add = (text: string): string | null => {
    const reading = attempt(() => readStockArmor(text))
    if ('problem' in reading) return reading.problem
    const armor = reading.value
    const { name } = armor
    if (name === '') return 'Give the armor a name, as in Scale 3/1.'
    if (armors.some((each) => sameName(each.name, name))) return `${name} is in the armory already.`
    if (name.length > LIMITS.nameLength) return `A name has at most ${LIMITS.nameLength} letters.`
    if (armors.length >= LIMITS.listLength)
      return `The armory holds at most ${LIMITS.listLength} kinds of armor.`
    editArmoury(`add ${name} to the armory`, (draft) => draft.armors.unshift(armor))
    warnOf(wornWarnings(armor, name, ['body', 'head']))
    return null
  }
  return (
    <div className="stack tight">
      <AddField label="Add armor to the armory" placeholder="Add a name, body/head: Scale 3/1" onAdd={add} />
      <ul className="plain-list">
        {armors.map((armor, index) => {
          const name = displayName(armor)
          const set = (fields: Partial<typeof armor>): void => {
            const field = ['armor', index, ...Object.keys(fields)].join('/')
            editArmoury(
              `edit ${name} in the armory`,
              (draft) => Object.assign(draft.armors[index] ?? {}, fields),
              field,
            )
          }
          return (
            <li key={index} className="shelf-row row">
              <TextInput
                label={`Rename ${name}`}
                className="bare"
                placeholder={name}
                value={armor.name}
                onChange={(typed) => set({ name: typed })}
              />
              {armors.slice(0, index).some((each) => sameName(each.name, armor.name)) && (
                <span className="chip warn-tone">Name taken</span>
              )}
              <div className="row grow">
                {(['body', 'head'] as const).map((part) => (
                  <label key={part} className="row small-print">
                    <NumberInput
                      label={`${name}: ${part}`}
                      value={armor[part]}
                      onChange={(value) => set({ [part]: value })}
                    />
                    {part}
                  </label>
                ))}
              </div>
              <span className="chip">House rule</span>
              <IconButton
                small
                label={`Remove ${name}`}
                icon={X}
                onClick={() =>
                  editArmoury(`remove ${name} from the armory`, (draft) => draft.armors.splice(index, 1))
                }
              />
            </li>
          )
        })}
      </ul>
    </div>
  )
}
