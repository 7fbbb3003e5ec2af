import './armoury/armoury.css'
import { armouryOf } from '@shared/campaign/lookups'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { useState, type ReactNode } from 'react'
import { useCampaign } from '../state/campaign'
import { commit } from '../state/commit'
import type { Panel } from '../state/panels'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Segments, type Options } from '../ui/fields'
import { ArmorShelf } from './armoury/ArmorShelf'
import { WeaponShelf } from './armoury/WeaponShelf'

type Shelf = 'weapons' | 'armor'
const SHELVES: Options<Shelf> = [
  ['weapons', 'Weapons'],
  ['armor', 'Armor'],
]

export default function ArmouryDialog({ onClose }: Panel<'armoury'>): ReactNode {
  const armoury = useCampaign(armouryOf)
  const [shelf, setShelf] = useState<Shelf>('weapons')
  const footer = (
    <>
      <span className="soft small-print grow">Sheets keep what they already carry.</span>
      <Button
        disabled={armoury === STANDARD_ARMOURY}
        onClick={() => commit('restore the standard armory', { remove: [armoury.id] })}
      >
        Restore the standard armory
      </Button>
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </>
  )
  return (
    <Dialog title="Armory" footer={footer} onClose={onClose}>
      <div className="armoury stack">
        <div>
          <Segments label="Shelf" value={shelf} options={SHELVES} onChange={setShelf} />
        </div>
        {shelf === 'weapons' ? <WeaponShelf armoury={armoury} /> : <ArmorShelf armoury={armoury} />}
      </div>
    </Dialog>
  )
}
