import type { Relation } from '../campaign/relation'
import { sampleId } from './person'

function relation(from: string, label: string, to: string, reverseLabel: string, secret = false): Relation {
  const id = sampleId(`${from} ${label} ${to}`)
  return { kind: 'relation', id, fromId: sampleId(from), toId: sampleId(to), label, reverseLabel, secret }
}

export const RELATIONS = [
  relation('Mags Dunmore', 'member of', 'The Tallymen', 'members'),
  relation('Lucan Vey', 'member of', 'The Tallymen', 'members'),
  relation('Alderman Osric Pell', 'owns', 'The Tallymen', 'owned by', true),
  relation('The Tallymen', 'found in', 'Gannet Reach', 'found here'),
  relation('Nan Ødegård', 'found in', 'Gannet Reach', 'found here'),
  relation('The Wet Deacon', 'found in', 'Gannet Reach', 'found here'),
  relation('Alderman Osric Pell', 'sells to', 'The Wet Deacon', 'buys from', true),
  relation('Inspector Achterberg', 'watches', 'Alderman Osric Pell', 'watched by'),
]
