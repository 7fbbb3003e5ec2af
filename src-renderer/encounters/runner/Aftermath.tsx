import type { Fighter } from '@shared/encounter/fighter'
import { isStanding, isThere, labelOf, sidesStanding } from '@shared/encounter/roster'
import { firstAidSeconds, isTending } from '@shared/encounter/tasks'
import { withAnd } from '@shared/numbers'
import { firstAidChance } from '@shared/party/first-aid'
import { firstAidSkill, givesFirstAid } from '@shared/rules/contests'
import { bleedsOutIn, duration, firstAidDifficulty } from '@shared/rules/injury'
import { sumOf } from '@shared/rules/modifiers'
import { displayName } from '@shared/rules/sheet'
import { Hourglass } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { digitKey } from '../../fights/keys'
import { JoinedButton } from '../../fights/OfferButton'
import type { Running } from '../../fights/running'
import { openPanel } from '../../state/panels'
import { Select } from '../../ui/fields'
import { MenuButton } from '../../ui/Menu'
import { timeMenu } from './time-menu'

function FirstAid({ fight, patients }: Pick<Running, 'fight'> & { patients: Fighter[] }): ReactNode {
  const skill = (fighter: Fighter): number => sumOf(firstAidSkill(fighter, fight.rules))
  const healers = fight.fighters
    .filter((fighter) => isStanding(fighter) && givesFirstAid(fighter))
    .sort((a, b) => skill(b) - skill(a))
  const [healerId, setHealerId] = useState<string>()
  const picked = healers.find(({ id }) => id === healerId)
  const free = picked ?? healers.find(({ task }) => task === null) ?? healers[0]
  const tending = (patient: Fighter): Fighter | undefined => healers.find((each) => isTending(each, patient))
  const cases = patients.map((patient) => ({ patient, healer: picked ?? tending(patient) ?? free }))
  // Naming someone whom no button uses would leave no way to choose them.
  const shown = cases.some(({ healer }) => healer === free) ? free : cases[0]?.healer
  /** Work that was begun takes less, and a healer's stun more. */
  const unusualTime = (healer: Fighter, patient: Fighter): string => {
    const seconds = firstAidSeconds(fight, healer, patient)
    if (seconds === fight.rules.firstAidSeconds) return ''
    return ` · this try ${duration(seconds)}${isTending(healer, patient) ? '' : ' with the stun'}`
  }
  return (
    <div className="card stack tight">
      <div className="row wrap">
        <h3 className="eyebrow grow">
          Still bleeding · each try takes {duration(fight.rules.firstAidSeconds)}
        </h3>
        {shown && (
          <Select
            label="Who gives first aid"
            value={shown.id}
            options={healers.map((each) => [each.id, `${labelOf(fight, each)}, First Aid ${skill(each)}`])}
            onChange={setHealerId}
          />
        )}
      </div>
      {cases.map(({ patient, healer }, index) => (
        <div key={patient.id} className="row">
          <b className="clip">{labelOf(fight, patient)}</b>
          <span className="grow problem">dies in {duration(bleedsOutIn(patient.vitals) ?? 0)}</span>
          <span className="soft small-print">
            difficulty {firstAidDifficulty(patient.vitals).value}
            {healer && isThere(patient) && unusualTime(healer, patient)}
          </span>
          {!isThere(patient) && <span className="chip">Fled</span>}
          {healer && isThere(patient) && (
            <JoinedButton
              small
              offer={{
                label: `First aid for ${labelOf(fight, patient)}`,
                key: digitKey(index),
                command: { type: 'first-aid', fighterId: healer.id, patientId: patient.id },
              }}
            >
              {healer === tending(patient) ? `${labelOf(fight, healer)} finishes` : 'First aid'}
              <span className="unseen"> for {labelOf(fight, patient)}</span>{' '}
              {firstAidChance(fight, healer, patient)}
            </JoinedButton>
          )}
        </div>
      ))}
    </div>
  )
}

/** At most one side is left. */
export function Aftermath({
  encounterId,
  onFightOn,
  ...running
}: Running & { encounterId: string; onFightOn: () => void }): ReactNode {
  const { fight } = running
  const victors = withAnd(sidesStanding(fight).map(displayName))
  const patients = fight.fighters.filter(
    ({ vitals, presence }) => presence !== 'waiting' && bleedsOutIn(vitals) !== null,
  )
  return (
    <>
      <div className="card stack">
        <h2>{victors ? `One side is left: ${victors}` : 'Nobody is left standing'}</h2>
        <p className="soft">
          Ending the fight first shows what it has done to each sheet. Bleeding goes on until someone stops
          it.
        </p>
        <div className="row wrap">
          <JoinedButton
            offer={{
              label: 'End the fight…',
              key: 'Enter',
              run: () => openPanel('end-fight', { encounterId }),
            }}
          />
          <JoinedButton offer={{ label: 'Go on', key: 'N', run: onFightOn }} />
          <MenuButton label="Let time pass" entries={timeMenu(running.send)}>
            <Hourglass aria-hidden /> Let time pass
          </MenuButton>
        </div>
      </div>
      {patients.length > 0 && <FirstAid fight={fight} patients={patients} />}
    </>
  )
}
