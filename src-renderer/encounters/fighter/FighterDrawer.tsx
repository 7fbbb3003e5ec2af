import './fighter.css'
import { namedIn } from '@shared/campaign/saved-fight'
import { isSummoned, presentName } from '@shared/encounter/appearance'
import { hostOf, labelOf } from '@shared/encounter/roster'
import { isVehicle } from '@shared/rules/combatant'
import { displayName } from '@shared/rules/sheet'
import { copyVitals } from '@shared/rules/vitals'
import type { ReactNode } from 'react'
import { ReadText } from '../../editor/ReadText'
import { useRecord } from '../../state/campaign'
import { Drawer } from '../../ui/Drawer'
import { Field, Select, TextInput } from '../../ui/fields'
import { VitalsEditor } from '../../vitals/VitalsEditor'
import { Disguise } from '../Disguise'
import { energyOffers } from '../offers/energy-offers'
import { EnergyBar } from './EnergyBar'
import { FighterScores } from './FighterScores'
import { FighterState } from './FighterState'
import { FighterWeapons } from './FighterWeapons'
import { overruler, type FighterProps } from './overrule'

function Identity(props: FighterProps & { encounterId: string }): ReactNode {
  const { fight, send, fighter } = props
  const fighterId = fighter.id
  const overrule = overruler(props)
  const character = useRecord('character', fighter.characterId)
  const isNamed = namedIn(useRecord('encounter', props.encounterId)?.fight ?? null).some(
    (named) => named.fighterId === fighterId,
  )
  return (
    <div className="fighter-fields">
      <Field label="Name in this fight">
        <TextInput
          label="Name in this fight"
          placeholder={presentName({ ...fighter, renamed: null })}
          value={fighter.renamed ?? ''}
          onChange={(name) => overrule({ renamed: name || null }, 'name')}
        />
      </Field>
      <Field label="Side">
        <Select
          label="Side"
          value={fighter.sideId}
          options={fight.sides.map((side) => [side.id, displayName(side)])}
          onChange={(sideId) => overrule({ sideId })}
        />
      </Field>
      <Disguise
        character={isSummoned(fighter) ? undefined : character}
        isOnSheet={isNamed && fighter.sheet.role === 'named'}
        hidden={fighter.hidden}
        alias={fighter.alias}
        onHide={(hidden) => send({ type: 'disguise', fighterId, hidden })}
        onAlias={(alias) => send({ type: 'disguise', fighterId, alias })}
      />
    </div>
  )
}

/** The GM's last word on one fighter. Scores change for this copy only. */
export function FighterDrawer({
  onClose,
  ...props
}: FighterProps & { encounterId: string; onClose: () => void }): ReactNode {
  const { fight, fighter } = props
  const notes = useRecord('character', fighter.characterId)?.notes
  return (
    <Drawer title={labelOf(fight, fighter)} onClose={onClose}>
      <div className="stack fighter">
        <VitalsEditor
          vitals={fighter.vitals}
          vehicle={isVehicle(fighter)}
          onChange={(edit, _label, merge) => {
            const vitals = copyVitals(fighter.vitals)
            edit(vitals)
            overruler(props)({ vitals }, merge)
          }}
        />
        {!isVehicle(fighter) && (
          <EnergyBar
            fighter={hostOf(fight, fighter)}
            offers={energyOffers(fight, fighter).map((offer) => ({ ...offer, key: undefined }))}
          />
        )}
        <h3 className="eyebrow">In this fight</h3>
        <FighterState {...props} />
        <h3 className="eyebrow">Weapons</h3>
        <FighterWeapons {...props} />
        <h3 className="eyebrow">Scores of this copy</h3>
        <FighterScores {...props} />
        <h3 className="eyebrow">Name and side</h3>
        <Identity {...props} />
        {notes && <h3 className="eyebrow">GM notes</h3>}
        {notes && <ReadText text={notes} fromId={fighter.characterId} />}
      </div>
    </Drawer>
  )
}
