import './forecast.css'
import { newEncounter, type Encounter } from '@shared/campaign/encounter'
import { settingsOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import type { CampaignReader, CampaignRecord } from '@shared/campaign/records'
import { fightToRehearse } from '@shared/rehearsal/forecast'
import { isSame } from '@shared/same'
import { Scale } from 'lucide-react'
import { memo, useDeferredValue, useMemo, type ReactNode } from 'react'
import { balance } from '../fights/start-encounter'
import { useCampaign } from '../state/campaign'
import { Button } from '../ui/Button'
import { Chances } from './Chances'
import { useForecast } from './use-forecast'

interface Makings {
  encounter: Encounter
  records: CampaignRecord[]
}

/** Selects what the fight is made of. It stays the same object while the GM types names and notes. */
function makingsSelector(id: string): (campaign: CampaignReader) => Makings {
  let last: Makings | undefined
  return (campaign) => {
    const whole = campaign.get('encounter', id) ?? newEncounter(id)
    const sides = whole.sides.map((side) => ({ ...side, name: '' }))
    const cast = whole.roster.flatMap(({ characterId }) => campaign.get('character', characterId) ?? [])
    const makings = {
      encounter: { ...whole, name: '', notes: '', sides },
      records: [settingsOf(campaign), ...cast],
    }
    if (!last || !isSame(last, makings)) last = makings
    return last
  }
}

/** The builder's forecast, which follows every edit. */
export default memo(function ForecastBar({ encounterId }: { encounterId: string }): ReactNode {
  const select = useMemo(() => makingsSelector(encounterId), [encounterId])
  const { encounter, records } = useDeferredValue(useCampaign(select))
  const fight = useMemo(() => fightToRehearse(encounter, new RecordSet(records)), [encounter, records])
  const forecast = useForecast(fight)
  const hasSides = new Set(encounter.roster.map(({ sideId }) => sideId)).size > 1
  return (
    <section className="card forecast" aria-label="Forecast" aria-busy={forecast.running}>
      {typeof fight === 'string' || forecast.obstacle ? (
        <p className="soft">
          {hasSides ? forecast.obstacle : 'The odds show here once two sides have fighters.'}
        </p>
      ) : (
        <>
          <Chances fight={fight} forecast={forecast} />
          <Button icon={Scale} onClick={() => balance(encounterId)}>
            Balance
          </Button>
        </>
      )}
    </section>
  )
})
