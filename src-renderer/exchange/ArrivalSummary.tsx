import { hasSecretName, type Character } from '@shared/campaign/character'
import { weaponDetails } from '@shared/notation/weapon-details'
import { profileOf } from '@shared/rules/profile'
import { displayName } from '@shared/rules/sheet'
import { Eye, EyeOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSettings } from '../state/campaign'

const LONGEST_SHOWN = 2000

export const hasSummary = (character: Character): boolean =>
  [character.weapons, character.skills, character.powers, character.description].some(
    ({ length }) => length > 0,
  ) || hasSecretName(character)

/** What the GM should check of a newcomer without opening the block: their kit, and what the players will read. */
export function ArrivalSummary({ character }: { character: Character }): ReactNode {
  const { rules } = useSettings()
  const { skills, powers, description, secret, alias } = character
  if (!hasSummary(character)) return null
  const arms = profileOf(character, false, rules).arms.filter(({ implicit }) => !implicit)
  const lists = {
    Weapons: arms
      .map(({ key, weapon, scoreName, score }) => `${key} ${weaponDetails(weapon)} (${scoreName} ${score})`)
      .join('; '),
    Skills: skills.map((skill) => `${displayName(skill)} ${skill.score}`).join(', '),
    Powers: powers.map(displayName).join(', '),
  }
  const shown = [alias.trim() && `Known as “${alias}”.`, description].filter(Boolean).join(' ')
  return (
    <dl className="import-summary">
      {Object.entries(lists).map(
        ([label, text]) =>
          text && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ),
      )}
      {secret && (
        <div>
          <dt>
            <EyeOff aria-hidden /> Secret
          </dt>
          <dd>Players see nothing of them until you reveal them.</dd>
        </div>
      )}
      {shown && (
        <div className="import-public">
          <dt>
            <Eye aria-hidden /> Players see
          </dt>
          <dd>{shown.length > LONGEST_SHOWN ? `${shown.slice(0, LONGEST_SHOWN)}…` : shown}</dd>
        </div>
      )}
    </dl>
  )
}
