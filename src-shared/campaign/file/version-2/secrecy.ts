import { fingerprint } from '../../../fingerprint'
import { ofKind, type LooseRecord } from '../loose-record'

// Format 1 worked out who was a secret from the encounters that they were in.

interface Appearance {
  characterId: string
  hidden: boolean
  alias: string
}
type OldLine = Appearance & { name: string }
type OldFighter = Appearance & { sheet: { name: string; role: string } }
interface OldEncounter {
  roster: OldLine[]
  fight: { over: boolean; fighters: OldFighter[] } | null
}

const depthOf = ({ hidden, alias }: Appearance): number => (hidden ? 2 : 0) + (alias.trim() ? 1 : 0)

function byCharacter<T extends Appearance>(appearances: T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const each of appearances)
    if (!groups.get(each.characterId)?.push(each)) groups.set(each.characterId, [each])
  return groups
}

/** Someone who was prepared as a secret stayed one when they were removed from the fight. */
function appearancesIn({ fight, roster }: OldEncounter): Appearance[] {
  if (!fight) return roster
  const fighting = new Set(fight.fighters.map(({ characterId }) => characterId))
  return [...fight.fighters, ...roster.filter((line) => !fighting.has(line.characterId) && depthOf(line) > 0)]
}

/**
 * A named NPC was as deep a secret as they were anywhere, an extra was known once any copy was, and the players
 * always knew their own. Finished fights counted only for someone who was in no other encounter.
 */
function secrecyOf(
  role: string,
  current: Appearance[],
  past: Appearance[],
): { secret: boolean; alias: string } {
  const appearances = (current.length > 0 ? current : past).toSorted((a, b) => depthOf(a) - depthOf(b))
  const deciding = role === 'player' ? undefined : appearances.at(role === 'extra' ? 0 : -1)
  if (!deciding || depthOf(deciding) === 0) return { secret: false, alias: '' }
  // Being hidden in one place did not take away the alias that they had in another.
  const others =
    role === 'extra' ? [] : [...(current.every(({ hidden }) => hidden) ? past : []), ...appearances]
  const alias = [...others, deciding].findLast((each) => each.alias.trim())?.alias.trim() ?? ''
  return { secret: deciding.hidden, alias }
}

export function migrateSecrecy(records: LooseRecord[]): LooseRecord[] {
  const encounters = ofKind<OldEncounter>(records, 'encounter')
  const current = byCharacter(encounters.filter(({ fight }) => !fight?.over).flatMap(appearancesIn))
  const past = byCharacter(encounters.filter(({ fight }) => fight?.over).flatMap(appearancesIn))
  const secrecyAs = (id: string, role: string): ReturnType<typeof secrecyOf> =>
    secrecyOf(role, current.get(id) ?? [], past.get(id) ?? [])
  const lines = byCharacter(encounters.flatMap(({ roster }) => roster))
  const fighters = byCharacter(encounters.flatMap(({ fight }) => fight?.fighters ?? []))

  const deleted = new Set([...lines.keys(), ...fighters.keys()])
  for (const character of ofKind<{ role: string }>(records, 'character')) {
    const { id, role } = character
    const { alias } = Object.assign(character, secrecyAs(id, role))
    deleted.delete(id)
    if (role !== 'named') continue
    for (const line of lines.get(id) ?? []) Object.assign(line, { hidden: false, alias: '' })
    for (const fighter of fighters.get(id) ?? []) if (fighter.alias.trim() === alias) fighter.alias = ''
  }

  const secretNames = [...deleted].flatMap((characterId) => {
    const sheets = (fighters.get(characterId) ?? []).map(({ sheet }) => sheet)
    const role = sheets[0]?.role ?? 'named'
    const { secret, alias } = secrecyAs(characterId, role)
    const names = new Set([...sheets, ...(lines.get(characterId) ?? [])].map(({ name }) => name))
    return [...names]
      .filter((name) => (secret || alias) && name.trim())
      .map((name) => {
        const id = `secret-${fingerprint(characterId)}-${fingerprint(name)}`
        return { kind: 'secret-name', id, characterId, name, alias, extra: role === 'extra' }
      })
  })
  return [...records, ...secretNames]
}
