import './link-card.css'
import { beingOf, type Character } from '@shared/campaign/character'
import type { Encounter } from '@shared/campaign/encounter'
import { pageOf } from '@shared/campaign/kinds'
import { presentFormOf } from '@shared/campaign/present-form'
import { CATEGORY_NAMES } from '@shared/notes/categories'
import { withoutFrontMatter } from '@shared/notes/front-matter'
import { textFrom } from '@shared/notes/headings'
import { noteTree } from '@shared/notes/markdown'
import { NoteBody } from '@shared/notes/NoteBody'
import { textsOf, type PageRecord } from '@shared/notes/pages'
import { byLabel, tiesOf } from '@shared/notes/relations'
import { withLinksAsText } from '@shared/notes/tree'
import { linkText } from '@shared/notes/wiki-links'
import { firstFew } from '@shared/numbers'
import { isInEruptedForm } from '@shared/rules/kaiju'
import { formOf } from '@shared/rules/profile'
import { allScores, pathName } from '@shared/rules/scores'
import { displayName } from '@shared/rules/sheet'
import { useMemo, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { testScore } from '../state/test-score'
import { Avatar } from '../ui/Avatar'
import { Button } from '../ui/Button'

const MOST = { letters: 600, scores: 24, labels: 3, names: 4 }
const PLAIN_HEADINGS = { h1: 'h4', h2: 'h4', h3: 'h4', h5: 'h4', h6: 'h4' } as const

function Scores({ character }: { character: Character }): ReactNode {
  const { id, skills } = character
  const erupted = isInEruptedForm(beingOf(character)) && character.erupted !== null
  const scores = allScores({ traits: formOf(character, erupted).traits, skills })
  const broadestFirst = scores.toSorted((one, other) => one.path.length - other.path.length)
  return (
    <div role="group" aria-label="Scores" className="link-card-scores">
      {broadestFirst.slice(0, MOST.scores).map((entry, place) => (
        <Button
          key={place}
          small
          title={`Roll ${pathName(entry.path)}`}
          onClick={() => testScore({ id, erupted }, entry)}
        >
          <span className="clip">{displayName(entry)}</span> <b>{entry.score}</b>
        </Button>
      ))}
    </div>
  )
}

function Roster({ encounter: { roster } }: { encounter: Encounter }): ReactNode {
  const names = roster.map((entry) => {
    const name = displayName(campaign.get('character', entry.characterId) ?? entry)
    return entry.count > 1 ? `${name} × ${entry.count}` : name
  })
  return names.length > 0 && <p>{firstFew(names, 2 * MOST.names)}</p>
}

/** Only this much is ever read, however long the text. */
function Opening({ text, fromId }: { text: string; fromId: string }): ReactNode {
  const tree = useMemo(() => {
    const cut =
      text.length > MOST.letters
        ? `${text.slice(0, MOST.letters).replace(/\[\[[^\]]*\]?$|\s\S{0,30}$/, '')}…`
        : text
    return withLinksAsText(noteTree(cut, 'gm'), (link) => linkText({ ...link, fromId }, campaign))
  }, [text, fromId])
  return (
    <div className="link-card-text">
      <NoteBody tree={tree} components={PLAIN_HEADINGS} />
    </div>
  )
}

function captionOf(target: PageRecord): string {
  if (target.kind !== 'note') return pageOf(target.kind).caption(target)
  const kind = target.category === 'other' ? 'Note' : CATEGORY_NAMES[target.category].one
  return target.folder ? `${kind} in ${target.folder}` : kind
}

/** What a link leads to, at a glance. It has no frame or place of its own, so any popover or tooltip can hold it. */
export default function LinkCard({
  target,
  heading = '',
}: {
  target: PageRecord
  heading?: string
}): ReactNode {
  const texts = textsOf(target).map((text) => textFrom(withoutFrontMatter(text), heading).trim())
  const form = target.kind === 'character' ? presentFormOf(target) : null
  const name = form?.name ?? displayName(target)
  const groups = byLabel(tiesOf(campaign, target.id)).slice(0, MOST.labels)
  return (
    <div className="link-card">
      <div className="row">
        {form && <Avatar name={name} portraitId={form.portraitId} />}
        <div className="grow">
          <p className="link-card-name">{name}</p>
          <p className="soft small-print">
            {name === displayName(target) ? captionOf(target) : `${displayName(target)}, erupted`}
          </p>
        </div>
        {target.kind === 'character' && target.secret && <span className="chip warn-tone">Secret</span>}
      </div>
      {target.kind === 'character' && <Scores character={target} />}
      {target.kind === 'encounter' && <Roster encounter={target} />}
      {texts.map((text, place) => text && <Opening key={place} text={text} fromId={target.id} />)}
      {groups.length > 0 && (
        <div className="small-print">
          {groups.map(({ label, ties }) => (
            <p key={label}>
              <span className="soft">{label}</span>{' '}
              {firstFew(
                ties.map(({ other }) => displayName(other)),
                MOST.names,
              )}
            </p>
          ))}
        </div>
      )}
    </div>
  )
}
