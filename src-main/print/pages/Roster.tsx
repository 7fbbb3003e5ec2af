import type { PrintedEncounter, PrintedFighter } from '@shared/print/printed-encounter'
import type { HouseRules } from '@shared/rules/house-rules'
import { STUN_ROUNDS, WOUND_EFFECTS } from '@shared/rules/injury'
import { signed } from '@shared/rules/modifiers'
import { profileOf, type Profile } from '@shared/rules/profile'
import { SEVERITIES } from '@shared/rules/vitals'
import { Fragment, type ReactNode } from 'react'
import { Boxes } from './parts'
import { armText, figure } from './wording'

const UNKNOWN_DICE = 5

/** A kaiju's line shows the form that it is in, and the other one beneath. */
function profilesOf({ scores }: PrintedFighter, rules: HouseRules): [now?: Profile, other?: Profile] {
  if (!scores) return []
  const { sheet, vitals } = scores
  const erupted = vitals.eruption !== null
  return [profileOf(sheet, erupted, rules), sheet.erupted ? profileOf(sheet, !erupted, rules) : undefined]
}

function weaponsText({ arms }: Profile): string {
  return arms.map(armText).join(' · ')
}

function InjuryCells({
  fighter: { scores },
  tactical,
}: {
  fighter: PrintedFighter
  tactical: boolean
}): ReactNode {
  if (tactical) {
    return (
      <>
        <td>
          <Boxes count={scores?.coreDice ?? UNKNOWN_DICE} ticked={scores?.coreDiceLost} />
        </td>
        <td className="write" />
      </>
    )
  }
  const { wounds = [], down } = scores?.vitals ?? {}
  return (
    <>
      {SEVERITIES.map((severity) => (
        <td key={severity}>
          <Boxes count={2} ticked={wounds.filter((wound) => wound.severity === severity).length} />
        </td>
      ))}
      <td>
        <Boxes round count={1} />
      </td>
      <td>
        <Boxes round count={STUN_ROUNDS} />
      </td>
      <td>
        <Boxes count={1} ticked={down ? 1 : 0} />
      </td>
    </>
  )
}

const figuresOf = ({ initiative, dodging, toughness, armor }: Profile, boost: number): string[] => [
  figure(initiative + boost),
  figure(dodging),
  figure(toughness),
  `${figure(armor.body)}/${figure(armor.head)}`,
]

/** One side: a line for each fighter, and their weapons once after each run of copies. */
export function Roster({
  fighters,
  encounter,
}: {
  fighters: PrintedFighter[]
  encounter: PrintedEncounter
}): ReactNode {
  const { rules } = encounter
  const tactical = encounter.order === 'tactical'
  const injuries = tactical
    ? ['Core Dice lost', 'Declares']
    : [...SEVERITIES.map((severity) => signed(WOUND_EFFECTS[severity].penalty)), 'Reels', 'Stunned', 'Out']
  const headings = ['Fighter', 'React', 'Dodge', 'Tough', 'Armor', tactical ? 'Total' : 'Init', ...injuries]
  const lines = fighters.map((fighter) => {
    const [now, other] = profilesOf(fighter, rules)
    const boost = fighter.scores?.sheet.initiativeFrom === 'reaction' ? fighter.scores.speed : 0
    const figures = now ? figuresOf(now, boost) : ['', '', '', '']
    const otherForm =
      other &&
      `${fighter.scores?.vitals.eruption ? 'Small' : 'Erupted'}: ${figuresOf(other, boost)
        .map((value, index) => `${headings[index + 1]} ${value}`)
        .join(', ')} · ${weaponsText(other)}`
    return { fighter, figures, details: [now && weaponsText(now), otherForm].filter(Boolean).join('\n') }
  })
  return (
    <table className={tactical ? 'ledger roster tactical' : 'ledger roster'}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ fighter, figures, details }, index) => (
          <Fragment key={index}>
            <tr className={details && 'armed'}>
              <th scope="row">
                <bdi>{fighter.name}</bdi> <small>{fighter.remarks.join(', ')}</small>
              </th>
              {figures.map((value, column) => (
                <td key={column}>{value}</td>
              ))}
              <td className="write" />
              <InjuryCells fighter={fighter} tactical={tactical} />
            </tr>
            {details && details !== lines[index + 1]?.details && (
              <tr className="arms">
                <td colSpan={headings.length}>{details}</td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  )
}
