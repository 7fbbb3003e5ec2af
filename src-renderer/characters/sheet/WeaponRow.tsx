import { weaponDetails } from '@shared/notation/weapon-details'
import { WRESTLING, type Arm } from '@shared/rules/profile'
import { findScore, type NamedScore } from '@shared/rules/scores'
import type { Weapon } from '@shared/rules/sheet'
import { Dices, SlidersHorizontal, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { testScore } from '../../state/test-score'
import { IconButton } from '../../ui/Button'
import { TextInput } from '../../ui/fields'
import { useFieldsKey } from '../../ui/fields-key'
import { Glyph } from '../../ui/Glyph'
import { WeaponEditor } from '../../weapons/WeaponEditor'
import { editForm, labelIn, type FormRef } from './edit'
import { renameWeapon } from './rename'

interface WeaponRowProps {
  form: FormRef
  arm: Arm
  scores: NamedScore[]
  /** Its place in the form's own weapons; null for bare hands and for what the other form carries. */
  index: number | null
}

export function WeaponRow({ form, arm, scores, index }: WeaponRowProps): ReactNode {
  const fieldsKey = useFieldsKey()
  const [openFor, setOpenFor] = useState<string | null>(null)
  const open = openFor === form.id
  const { weapon, scoreName, score } = arm
  const label = labelIn(form, arm.key)
  const set = (fields: Partial<Weapon>): void => {
    const field = ['weapon', index, ...Object.keys(fields)].join('/')
    editForm(form, 'weapons', (draft) => Object.assign(draft.weapons[index ?? -1] ?? {}, fields), field)
  }
  const remove = (at: number): void => {
    setOpenFor(null)
    editForm(form, 'weapons', (draft) => draft.weapons.splice(at, 1))
  }
  const test = (): void =>
    testScore(
      form,
      findScore(scores, scoreName) ?? { name: scoreName, score, path: [scoreName], scale: 'trait' },
    )
  return (
    <>
      <tr className="weapon-row">
        <th scope="row">
          <div className="weapon-name">
            {index === null ? (
              <span className="soft">{arm.key}</span>
            ) : (
              <TextInput
                key={fieldsKey}
                label={`Rename ${label}`}
                className="bare"
                value={weapon.name}
                onChange={(name) => renameWeapon(form, index, name)}
              />
            )}
            <span className="weapon-details">
              {arm.epic && <span className="chip mystic-tone">Epic</span>}{' '}
              {weaponDetails({ ...weapon, epic: false })}
            </span>
          </div>
        </th>
        <td>
          {/* Tab passes bare hands by, on its way to the next weapon's line. Their score has its own test. */}
          <button
            type="button"
            tabIndex={arm.implicit ? -1 : undefined}
            className="weapon-attack"
            title={`Test ${scoreName}`}
            onClick={test}
          >
            <span className="clip">{scoreName}</span> <b>{score}</b>
            <Glyph icon={Dices} />
          </button>
        </td>
        <td className="weapon-figure">{arm.stun}</td>
        <td className="weapon-figure">{arm.wound}</td>
        <td className="weapon-tools">
          {index !== null && (
            <>
              <IconButton
                small
                label={`Edit ${label}`}
                icon={SlidersHorizontal}
                aria-expanded={open}
                onClick={() => setOpenFor(open ? null : form.id)}
              />
              <IconButton
                small
                label={`Remove ${label}`}
                icon={X}
                className="icon on-demand"
                onClick={() => remove(index)}
              />
            </>
          )}
        </td>
      </tr>
      {open && index !== null && (
        <tr>
          <td colSpan={5}>
            <WeaponEditor
              weapon={weapon}
              scoreNames={[...scores.map(({ name }) => name), WRESTLING]}
              onChange={set}
            />
          </td>
        </tr>
      )}
    </>
  )
}
