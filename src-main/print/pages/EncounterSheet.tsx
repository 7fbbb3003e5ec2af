import { PrintedMap } from './PrintedMap'
import { ORDER_NAMES } from '@shared/encounter/fight'
import type { PrintedEncounter } from '@shared/print/printed-encounter'
import { STANDARD_LAG } from '@shared/rules/lag'
import { STYLE_IDS, STYLES } from '@shared/rules/styles'
import { peopleText } from '@shared/rules/wreckage'
import type { ReactNode } from 'react'
import { Block, Boxes, HeadedPages, TextBlock, times, WritingSpace } from './parts'
import { Roster } from './Roster'
import { DamageBoxes } from './Tracks'

const ROUNDS = 20
const PHASES = 30

function lagsText({ rules }: PrintedEncounter): string {
  if (rules.simplePhased) return `Every lag is ${STANDARD_LAG}: one row down.`
  const styles = STYLE_IDS.filter((id) => id !== 'called-head').map(
    (id) => `${id === 'called' ? 'Called shot' : STYLES[id].name} ${STYLES[id].lag}`,
  )
  return `A lag of ${STANDARD_LAG} is one row down. ${styles.join(' · ')}.`
}

/** In rows as long as the standard lag, so that a marker moves straight down. */
function PhaseTrack({ encounter }: { encounter: PrintedEncounter }): ReactNode {
  const phased = encounter.order === 'phased'
  return (
    <Block title={phased ? 'Phase track' : 'Initiative track'} className="whole">
      <ol className="phase-track" style={{ gridTemplateColumns: `repeat(${STANDARD_LAG}, 1fr)` }}>
        {times(PHASES, (index) => (
          <li key={index}>{PHASES - index}</li>
        ))}
      </ol>
      {phased && <p className="hint">{lagsText(encounter)}</p>}
    </Block>
  )
}

function Structures({ structures }: Pick<PrintedEncounter, 'structures'>): ReactNode {
  if (structures.length === 0) return null
  return (
    <Block title="Structures">
      <ul className="structures">
        {structures.map((structure, index) => (
          <li key={index}>
            <span>
              <b>{structure.name}</b> {structure.people > 0 && `· ${peopleText(structure)}`}
            </span>
            <span>Toughness {structure.toughness}</span>
            <DamageBoxes damage={structure.damage} />
          </li>
        ))}
      </ul>
    </Block>
  )
}

function Crowds({ crowds }: Pick<PrintedEncounter, 'crowds'>): ReactNode {
  if (crowds.length === 0) return null
  return (
    <Block title="Crowds">
      <ul className="structures">
        {crowds.map((crowd, index) => (
          <li key={index}>
            <span>
              <b>{crowd.name}</b> · {peopleText(crowd)}
            </span>
            {crowd.toughness !== undefined && <span>Toughness {crowd.toughness}</span>}
          </li>
        ))}
      </ul>
    </Block>
  )
}

/** For running a fight on paper, from its start or from where it stands. */
export function EncounterSheet({ encounter }: { encounter: PrintedEncounter }): ReactNode {
  const { name, notes, order, round, sides, structures, crowds, board } = encounter
  return (
    <HeadedPages
      kind={`Encounter · ${ORDER_NAMES[order]} order`}
      title={name}
      byline={
        <p className="rounds">
          <b>Round</b> <Boxes count={ROUNDS} ticked={Math.max(0, round - 1)} /> {round > 0 && `now ${round}`}
        </p>
      }
    >
      {sides.map((side, index) => (
        <Block key={index} title={side.name}>
          <Roster fighters={side.fighters} encounter={encounter} />
        </Block>
      ))}
      <p className="hint">
        {order === 'tactical'
          ? 'Each weapon shows its adjustment to the Core Dice.'
          : 'Weapons show attack score, then Stun/Wound. Armor is body/head.'}
        {round > 0 &&
          ` ${order === 'tactical' ? 'Total' : 'Init'} is filled in for those who have yet to act this round.`}
      </p>
      {board && <PrintedMap board={board} />}
      <Structures structures={structures} />
      <Crowds crowds={crowds} />
      {order !== 'tactical' && <PhaseTrack encounter={encounter} />}
      <TextBlock title="GM notes" text={notes} className="gm-only" />
      <WritingSpace />
    </HeadedPages>
  )
}
