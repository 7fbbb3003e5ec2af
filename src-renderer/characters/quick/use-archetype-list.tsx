import { GENRE_NAMES, GENRES, type Archetype, type Genre } from '@shared/campaign/archetype'
import type { CampaignReader } from '@shared/campaign/records'
import { settingsOf } from '@shared/campaign/lookups'
import { fold } from '@shared/fold'
import {
  genresFor,
  isStandard,
  STANDARD_ARCHETYPES,
  standardArchetypesFor,
} from '@shared/library/archetypes/standard'
import { castingsFor, type Casting } from '@shared/library/quick/casting'
import { displayName } from '@shared/rules/sheet'
import { useEffect, useId, type KeyboardEvent, type ReactNode } from 'react'

const MOST_OWN = 200
const MATCHES = 'Matches'

interface Group {
  title: string
  members: Casting[]
}

const asItIs = (archetype: Archetype): Casting => ({
  archetype,
  title: displayName(archetype),
  match: 'whole',
  count: null,
  level: null,
  names: [],
})

const groupOf = (genre: Genre, archetypes: readonly Archetype[]): Group => ({
  title: GENRE_NAMES[genre],
  members: archetypes.filter((each) => each.genre === genre).map(asItIs),
})

/** What the line may mean. For a genre's name, its archetypes; for no trade at all, every one. Never empty. */
export function groupsOf(campaign: CampaignReader, text: string): Group[] {
  const named = GENRES.find((genre) => genre === fold(text.trim()))
  if (named) return [groupOf(named, STANDARD_ARCHETYPES)]
  const matches = castingsFor(campaign, text)
  if (matches.length > 0) return [{ title: MATCHES, members: matches }]
  const { genre } = settingsOf(campaign)
  const standard = standardArchetypesFor(genre)
  return [
    { title: 'Your own', members: campaign.all('archetype').slice(-MOST_OWN).map(asItIs) },
    ...genresFor(genre).map((each) => groupOf(each, standard)),
  ].filter(({ members }) => members.length > 0)
}

function remarkOn({ archetype, title, match }: Casting): string {
  if (match === 'none') return 'ordinary person'
  if (!isStandard(archetype)) return 'your own'
  return title === archetype.name ? '' : archetype.name
}

interface ListProps {
  groups: Group[]
  chosen: Casting
  onChoose: (archetypeId: string) => void
  onEnter: () => void
}

interface ArchetypeList {
  /** For the line, which keeps the focus. */
  field: {
    'aria-controls': string
    'aria-activedescendant': string
    onKeyDown: (event: KeyboardEvent) => void
  }
  list: ReactNode
}

export function useArchetypeList({ groups, chosen, onChoose, onEnter }: ListProps): ArchetypeList {
  const id = useId()
  const listed = groups.flatMap(({ members }) => members)
  const at = listed.indexOf(chosen)
  useEffect(() => {
    document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: 'nearest' })
  }, [id, at])

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step) onChoose((listed[at + step] ?? chosen).archetype.id)
    else if (event.key === 'Enter') onEnter()
    else return
    event.preventDefault()
  }
  const list = (
    <div id={id} role="listbox" aria-label="Archetypes" onMouseDown={(event) => event.preventDefault()}>
      {groups.map(({ title, members }) => (
        <div key={title} role="group" aria-label={title}>
          <div className="eyebrow" aria-hidden>
            {title}
          </div>
          {members.map((each) => (
            <div
              key={listed.indexOf(each)}
              id={`${id}-${listed.indexOf(each)}`}
              role="option"
              className="list-item"
              aria-selected={each === chosen}
              onClick={() => onChoose(each.archetype.id)}
            >
              <span className="clip grow">{each.title}</span>
              {title === MATCHES && remarkOn(each) && (
                <span className="soft small-print clip">{remarkOn(each)}</span>
              )}
            </div>
          ))}
        </div>
      ))}
    </div>
  )
  return { field: { 'aria-controls': id, 'aria-activedescendant': `${id}-${at}`, onKeyDown }, list }
}
