import type { Fight } from '@shared/encounter/fight'
import { FATE_NAMES, FATES, shareOf, type Fate, type Report } from '@shared/rehearsal/report'
import { heroesOf } from '@shared/rehearsal/tally'
import { isPlayer } from '@shared/rules/combatant'
import { useState, type ReactNode } from 'react'
import { Check } from '../ui/fields'
import { Share } from './Share'

const TONES: Record<Fate, string> = {
  wounded: 'warn',
  knockedOut: 'mystic',
  bleeding: 'accent',
  killed: 'danger',
}

export function Fates({ fight, report }: { fight: Fight; report: Report }): ReactNode {
  const [everyone, setEveryone] = useState(false)
  const { runs, fighters, anyHeroKilled } = report
  const who = heroesOf(fight).some(isPlayer) ? 'player character' : 'of the first side'
  const { chance, margin } = shareOf(anyHeroKilled, runs)
  // Nobody bleeds in the tactical order.
  const fates = FATES.filter((fate) => fate !== 'bleeding' || fight.order !== 'tactical')
  return (
    <section className="card stack tight rehearsal-fates" aria-label="Who falls">
      <div className="row">
        <h3 className="eyebrow grow">Who falls</h3>
        <Check label="Show everyone" value={everyone} onChange={setEveryone} />
      </div>
      <p className="rehearsal-verdict">
        At least one {who} dies in <strong>{chance}</strong>{' '}
        <span className="soft small-print">{margin}</span> of fights.
      </p>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">Fighter</th>
            {fates.map((fate) => (
              <th key={fate} scope="col">
                {FATE_NAMES[fate]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fighters
            .filter(({ hero }) => hero || everyone)
            .map((fighter) => (
              <tr key={fighter.id}>
                <th scope="row">{fighter.name}</th>
                {fates.map((fate) => (
                  <td key={fate}>
                    <Share count={fighter[fate]} runs={runs} tone={TONES[fate]} />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  )
}
