import { signed } from '@shared/rules/modifiers'
import { formOf, initiativeBoost, profileOf, type Arm } from '@shared/rules/profile'
import { powerLevel } from '@shared/rules/scores'
import { TRAITS, type Sheet, type Specialty } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { Block, useDocument } from './parts'
import { figure, ratingSource, weaponQualities } from './wording'

export function Specialties({ of, parent }: { of: Specialty[]; parent: number }): ReactNode {
  if (of.length === 0) return null
  return (
    <ul className="specialties">
      {of.map(({ name, offset, specialties }, index) => (
        <li key={index}>
          <Entry name={name} score={parent + offset} note={signed(offset)} />
          <Specialties of={specialties} parent={parent + offset} />
        </li>
      ))}
    </ul>
  )
}

/** A name, led by dots to its score. */
export function Entry({ name, score, note }: { name: string; score: number; note: string }): ReactNode {
  return (
    <p className={/\S{12}/.test(name) ? 'entry long' : 'entry'}>
      <bdi>{name}</bdi> <small>{note}</small> <b>{figure(score)}</b>
    </p>
  )
}

export function TraitBadge({
  trait,
  score,
  children,
}: {
  trait: string
  score?: number
  children: ReactNode
}): ReactNode {
  return (
    <div className="trait">
      <h3>{trait}</h3>
      <p className="die">{score !== undefined && figure(score)}</p>
      {score !== undefined && <p className="level">{powerLevel(score)}</p>}
      {children}
    </div>
  )
}

export function Figures({ of }: { of: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="figures">
      {of.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

export function WeaponTable({ children }: { children: ReactNode }): ReactNode {
  return (
    <table className="ledger weapons">
      <thead>
        <tr>
          {['Weapon', 'Attack', 'Stun', 'Wound'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  )
}

function WeaponRow({ arm }: { arm: Arm }): ReactNode {
  const { weapon } = arm
  const cells = [
    [arm.score, arm.scoreName],
    [arm.stun, ratingSource(weapon.stun)],
    [arm.wound, ratingSource(weapon.wound)],
  ] as const
  return (
    <tr>
      <th scope="row">
        <bdi>{arm.key}</bdi> <small>{weaponQualities(arm)}</small>
      </th>
      {cells.map(([score, source], index) => (
        <td key={index}>
          <b>{figure(score)}</b> <small>{source}</small>
        </td>
      ))}
    </tr>
  )
}

/** The traits, fighting figures and weapons of one form. */
export function FormScores({
  sheet,
  erupted,
  title,
}: {
  sheet: Sheet
  erupted: boolean
  title: string
}): ReactNode {
  const { rules } = useDocument()
  const { traits } = formOf(sheet, erupted)
  const profile = profileOf(sheet, erupted, rules)
  const boosted = initiativeBoost(sheet, sheet.speed) > 0
  const initiative = (
    <>
      {figure(profile.initiative)}{' '}
      {boosted && <small>{figure(profile.initiative + sheet.speed)} boosted</small>}
    </>
  )
  return (
    <Block title={title} className={erupted ? 'form erupted' : 'form'}>
      <div className="traits">
        {TRAITS.map((trait) => (
          <TraitBadge key={trait} trait={trait} score={traits[trait].score}>
            <Specialties of={traits[trait].specialties} parent={traits[trait].score} />
          </TraitBadge>
        ))}
      </div>
      <Figures
        of={[
          [profile.initiativeName, initiative],
          ['Dodging', figure(profile.dodging)],
          ['Toughness', figure(profile.toughness)],
          ['Body armor', figure(profile.armor.body)],
          ['Head armor', figure(profile.armor.head)],
          ['Speed', sheet.speed],
        ]}
      />
      <WeaponTable>
        {profile.arms.map((arm, index) => (
          <WeaponRow key={index} arm={arm} />
        ))}
      </WeaponTable>
      {profile.giant && (
        <p className="hint">
          Giant: only epic damage can stun or wound. Rogue tests take {signed(-rules.giantRogueCost)}.
        </p>
      )}
    </Block>
  )
}
