import { newNote, type Note, type NoteCategory } from '../campaign/note'
import { sampleId } from './person'

const FOLDERS: Partial<Record<NoteCategory, string>> = { place: 'The town', faction: 'The town/Factions' }

const note = (name: string, category: NoteCategory, ...paragraphs: string[]): Note =>
  newNote(sampleId(name), { name, category, folder: FOLDERS[category] ?? '', body: paragraphs.join('\n\n') })

export const FIRST_PLAN = note(
  'Night One: The Watch in the Tower',
  'game-night',
  'Five bells have gone, and the party has offered to guard the last two.',
  '## Scenes',
  '### Up the 212 steps ✓',
  '[[Nan Ødegård]] makes tea, and will not say what the bells are for.',
  '### The fog comes in ✓',
  'The sixth bell goes down the outside of the tower, on a crane rope. There is chalk on the door.',
)

export const NEXT_PLAN = note(
  'Night Two: The Sixth Bell',
  'game-night',
  'Another bell has gone from [[Gannet Reach]]. Show the players the [[Reward Notice]], and let [[Nan Ødegård]] hire them.',
  '## Scenes',
  [
    '1. Cart tracks lead to the water: [[Brawl on Herring Quay]].',
    '2. [[Mags Dunmore]] can say where the bells go: [[Gunfight at the Foundry]].',
    '3. The foundry’s books name [[Alderman Osric Pell]], and a buyer who wants only the clappers.',
    '4. One bell is left: [[Stand in the Bell Tower]].',
    '5. If it misses the dawn peal: [[The Dredger Comes Ashore]].',
  ].join('\n'),
  '## Keep an eye on',
  '[[Juno Takeda]] is close to erupting. Seeing a friend badly hurt is a backlash.',
  '- [ ] Decide who tipped off the Tallymen',
)

export const REVEALED = 'The chalk mark on the tower door is the one that the Tallymen leave on a debtor’s.'

export const NOTES = [
  NEXT_PLAN,
  FIRST_PLAN,
  note(
    'Gannet Reach',
    'place',
    '---\naliases: [The Reach]\npeople: 40,000\nrun by: "[[Alderman Osric Pell]]"\n---',
    'A herring port of trams, fog and forty thousand people. For three centuries its seven bells have been rung at every dawn. Few remember that they keep [[The Dredger]] asleep under the bar.',
    [
      '- **Herring Quay**: cranes and net lofts. It belongs to [[The Tallymen]] after dark.',
      '- **The Bell Tower**: 212 steps, which [[Nan Ødegård]] climbs each morning.',
      '- **The mud**: where [[The Wet Deacon]] preaches.',
    ].join('\n'),
    [
      '| d6 | Heard on the tram |',
      '| --- | --- |',
      '| 1–2 | The foundry has been lit every night this week. |',
      '| 3–4 | The herring have left the bar. |',
      '| 5 | A cart with muffled wheels went down to the quay. |',
      '| 6 | Something turned over under the mud at low tide. |',
    ].join('\n'),
  ),
  note(
    'The Tallymen',
    'faction',
    'Moneylenders who chalk what you owe on your door. [[Alderman Osric Pell]] owns them, [[Mags Dunmore]] collects, and [[Lucan Vey]] calls on those who will not pay.',
    '**They want** the price of forty tons of bronze. **They fear** an audit.',
    `> [!revealed]\n> ${REVEALED}`,
    '> [!secret]\n> The bells have not been melted. They lie under the nets in the third loft on Herring Quay.',
  ),
  note(
    'Reward Notice',
    'handout',
    '## Fifty crowns',
    'will be paid for news of **six bronze bells**, taken by night from the tower of this town.',
    'The matter is more pressing than it may appear. Apply at the tower door, before dawn, and knock loudly.',
  ),
]
