import type { Armoury } from '@shared/campaign/armoury'
import { isGameWeapon } from '@shared/campaign/standard-armoury'
import { LIMITS } from '@shared/limits'
import { readWeapon } from '@shared/notation/typed-weapons'
import { weaponDetails } from '@shared/notation/weapon-details'
import { sameName } from '@shared/rules/scores'
import { displayName, TRAITS, type Weapon } from '@shared/rules/sheet'
import { SlidersHorizontal, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { warnOf } from '../../state/notices'
import { AddField } from '../../ui/AddField'
import { IconButton } from '../../ui/Button'
import { TextInput } from '../../ui/fields'
import { WeaponEditor } from '../../weapons/WeaponEditor'
import { editArmoury } from './edit'

const COMMON_SCORES = [...TRAITS, 'Archery', 'Firearms', 'Gunnery', 'Wrestling']

export function WeaponShelf({ armoury }: { armoury: Armoury }): ReactNode {
  const [open, setOpen] = useState<number | null>(null)
  const add = (text: string): string | null => {
    const doubts: string[] = []
    const reading = readWeapon(text, armoury, (doubt) => doubts.push(doubt))
    if ('problem' in reading) return reading.problem
    const { name } = reading.value
    if (armoury.weapons.some((each) => sameName(each.name, name))) return `${name} is in the armory already.`
    if (armoury.weapons.length >= LIMITS.listLength)
      return `The armory holds at most ${LIMITS.listLength} weapons.`
    editArmoury(`add ${name} to the armory`, (draft) => draft.weapons.unshift(reading.value))
    setOpen(null)
    warnOf(doubts)
    return null
  }
  return (
    <div className="stack tight">
      <AddField
        label="Add a weapon to the armory"
        placeholder="Add: Harpoon STR+2/STR+5 point-impact long"
        onAdd={add}
      />
      <ul className="plain-list">
        {armoury.weapons.map((weapon, index) => {
          const name = displayName(weapon)
          const set = (fields: Partial<Weapon>): void => {
            const field = ['weapon', index, ...Object.keys(fields)].join('/')
            editArmoury(
              `edit ${name} in the armory`,
              (draft) => Object.assign(draft.weapons[index] ?? {}, fields),
              field,
            )
          }
          const remove = (): void => {
            setOpen(null)
            editArmoury(`remove ${name} from the armory`, (draft) => draft.weapons.splice(index, 1))
          }
          return (
            <li key={index}>
              <div className="shelf-row row">
                <TextInput
                  label={`Rename ${name}`}
                  className="bare"
                  value={weapon.name}
                  onChange={(typed) => set({ name: typed })}
                />
                <span className="soft small-print grow">{weaponDetails(weapon)}</span>
                {armoury.weapons.slice(0, index).some((each) => sameName(each.name, weapon.name)) && (
                  <span className="chip warn-tone">Name taken</span>
                )}
                {isGameWeapon(weapon) ? (
                  <span className="chip good-tone">Game rule</span>
                ) : (
                  <span className="chip">House rule</span>
                )}
                <IconButton
                  small
                  label={`Edit ${name}`}
                  icon={SlidersHorizontal}
                  aria-expanded={open === index}
                  onClick={() => setOpen(open === index ? null : index)}
                />
                <IconButton small label={`Remove ${name}`} icon={X} onClick={remove} />
              </div>
              {open === index && <WeaponEditor weapon={weapon} scoreNames={COMMON_SCORES} onChange={set} />}
            </li>
          )
        })}
      </ul>
    </div>
  )
}
