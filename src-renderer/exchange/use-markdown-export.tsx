import { playersKnow } from '@shared/campaign/known'
import { leftOutOfFolder } from '@shared/exchange/markdown/write-folder'
import { byName, pageLists } from '@shared/notes/pages'
import { firstFew } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { bridge } from '../state/bridge'
import { campaign } from '../state/campaign'
import { notify } from '../state/notices'
import { Segments } from '../ui/fields'
import { countedKinds } from './bring-in'
import type { Underway } from './ProgressLine'
import type { ExportForm } from './use-character-export'

const EDITIONS = [
  ['gm', 'GM’s edition'],
  ['player', 'Players’ edition'],
] as const
const MOST_NAMED = 3
const MOST_LISTED = 300

function ForGm(): ReactNode {
  const what = countedKinds([...pageLists(campaign).flat(), ...campaign.all('picture')])
  const leftOut = leftOutOfFolder(campaign)
  return (
    <>
      <p className="soft">A folder that Obsidian opens and Import reads again, secrets and all.</p>
      <strong>{what || 'There is nothing to export yet.'}</strong>
      {leftOut.length > 0 && (
        <div className="callout warn-tone" role="status">
          {leftOut.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p>Save a copy carries everything.</p>
        </div>
      )}
    </>
  )
}

function ForPlayers(): ReactNode {
  const known = pageLists(campaign).flat().filter(playersKnow).sort(byName)
  return (
    <>
      <p className="soft">
        The player characters, and whatever is ticked “Known to the players”. Your own text, your folders,
        secret names and NPCs’ scores stay out.
      </p>
      <strong>{countedKinds(known) || 'The players know nothing yet.'}</strong>
      {known.length > 0 && (
        <pre className="exchange-text" role="region" aria-label="What the players get" tabIndex={0}>
          {known.slice(0, MOST_LISTED).map(displayName).join('\n')}
          {known.length > MOST_LISTED && '\n…'}
        </pre>
      )}
    </>
  )
}

export function useMarkdownExport(onClose: () => void): ExportForm {
  const [edition, setEdition] = useState<(typeof EDITIONS)[number][0]>('gm')
  const [underway, setUnderway] = useState<Underway | null>(null)
  const [problem, setProblem] = useState<string | null>(null)

  async function save(): Promise<void> {
    setUnderway({ doing: 'Exporting' })
    const stopListening = bridge.listen('markdown:progress', (progress) =>
      setUnderway({ doing: 'Writing files', progress }),
    )
    const result = await bridge.call('markdown:export', { edition })
    stopListening()
    setUnderway(null)
    setProblem(result.ok ? null : result.message)
    if (!result.ok || !result.value) return
    const { name, missing } = result.value
    onClose()
    if (missing.length === 0) notify(`Exported to ${name}.`)
    else
      notify(
        `Exported to ${name}, without pictures that cannot be found: ${firstFew(missing, MOST_NAMED)}.`,
        'warning',
      )
  }

  return {
    body: (
      <>
        <Segments label="Edition" value={edition} options={EDITIONS} onChange={setEdition} />
        {edition === 'gm' ? <ForGm /> : <ForPlayers />}
        {problem && (
          <p className="callout danger-tone" role="alert">
            {problem}
          </p>
        )}
      </>
    ),
    underway,
    save: { label: 'Save folder…', disabled: underway !== null, run: () => void save() },
  }
}
