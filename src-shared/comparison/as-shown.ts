import type { Character } from '../campaign/character'
import type { Encounter } from '../campaign/encounter'
import { isListed, type ListedKind } from '../campaign/kinds'
import type { Note } from '../campaign/note'
import type { Pin } from '../campaign/pin'
import type { CampaignReader, CampaignRecord, RecordOf, Settings } from '../campaign/records'
import type { Contest, Opposition } from '../campaign/tracks'
import { ORDER_NAMES } from '../encounter/fight'
import { findZone, type BorderKind, type Zone, type ZoneMap } from '../encounter/map/state'
import { MANIFESTATION_NAMES, NATURE_NAMES } from '../library/natures'
import { compareNames } from '../library/sorting'
import { writeDetails } from '../notation/write-weapon'
import { CATEGORY_NAMES } from '../notes/categories'
import { replaceLinks } from '../notes/links'
import { pageById } from '../notes/pages'
import { counted } from '../numbers'
import { clockName } from '../party/clock'
import { RULE_KEYS, RULE_SETTINGS, valueName } from '../reference/settings'
import { allScores, pathName, type Scores } from '../rules/scores'
import { displayName, ROLE_NAMES, type Form, type Sheet, type Weapon } from '../rules/sheet'
import type { Vitals, Wound } from '../rules/vitals'

interface Line {
  name: string
  value: string | number
}

const scoreLines = (scores: Scores): Line[] =>
  allScores(scores).map(({ path, score }) => ({ name: pathName(path), value: score }))

const weaponLine = (weapon: Weapon): Line => ({ name: displayName(weapon), value: writeDetails(weapon) })

const formShown = ({ traits, weapons, armor }: Form, skills: Sheet['skills']): object => ({
  scores: scoreLines({ traits, skills }),
  weapons: weapons.map(weaponLine),
  armor,
})

function sheetShown({ name, traits, skills, weapons, armor, erupted, ...rest }: Sheet): object {
  return {
    name,
    ...formShown({ traits, weapons, armor }, skills),
    eruptedForm: erupted && formShown(erupted, []),
    ...rest,
    role: ROLE_NAMES[rest.role],
    nature: NATURE_NAMES[rest.nature],
    manifestation: MANIFESTATION_NAMES[rest.manifestation],
  }
}

const placeShown = (x: number, y: number): string =>
  `${(x * 100).toFixed(1)}% across, ${(y * 100).toFixed(1)}% down`

const BORDERS_SHOWN: Record<BorderKind, string> = { open: 'open', sight: 'sight only', way: 'way only' }

function outlineShown(shape: Zone['shape']): string | null {
  if (!shape) return null
  const middle = (axis: 0 | 1): number => shape.reduce((sum, corner) => sum + corner[axis], 0) / shape.length
  return `${shape.length} corners, ${placeShown(middle(0), middle(1))}`
}

const mapShown = (map: ZoneMap): object => ({
  ...map,
  zones: map.zones.map(({ shape, ...zone }) => ({ ...zone, outline: outlineShown(shape) })),
  borders: map.borders.map(({ between, kind }) => ({
    name: between
      .map((id) => findZone(map, id)?.name ?? '')
      .sort(compareNames)
      .join(' – '),
    value: BORDERS_SHOWN[kind],
  })),
})

function encounterShown(encounter: Encounter): object {
  const { map, roster, structures, crowds } = encounter
  const sides = new Map(encounter.sides.map((side) => [side.id, displayName(side)]))
  const placed = ({ zoneId, ...rest }: { zoneId: string | null }): object => ({
    ...rest,
    zone: findZone(map, zoneId)?.name,
  })
  return {
    ...encounter,
    order: ORDER_NAMES[encounter.order],
    roster: roster.map(({ sideId, ...entry }) => ({ ...placed(entry), side: sides.get(sideId) })),
    structures: structures.map(placed),
    crowds: crowds.map(placed),
    map: map && mapShown(map),
  }
}

const noteShown = ({ body, category, ...rest }: Note): object => ({
  ...rest,
  imported: undefined,
  category: CATEGORY_NAMES[category].one,
  text: replaceLinks(body, ({ label }) => `[[${label}]]`),
})

function partyShown(party: Settings['party'], campaigns: CampaignReader[]): string {
  const nameOf = (id: string): string => {
    const member = campaigns.map((campaign) => campaign.get('character', id)).find(Boolean)
    return member ? displayName(member) : 'someone deleted'
  }
  return party?.map(nameOf).join(', ') ?? 'every player character'
}

function settingsShown({ rules, party, ...rest }: Settings, campaigns: CampaignReader[]): object {
  const lines = RULE_KEYS.map((key) => ({ name: RULE_SETTINGS[key].label, value: valueName(key, rules) }))
  return { party: partyShown(party, campaigns), ...rest, houseRules: lines }
}

const DOWN_SHOWN = { 'knocked-out': 'knocked out', dead: 'dead' }

const woundShown = ({ severity, bleedsOutIn }: Wound): string =>
  bleedsOutIn === null ? severity : `${severity} (${counted(bleedsOutIn, 'second')} to live)`

const vitalsShown = ({ wounds, down, ...rest }: Vitals): object => ({
  state: down ? DOWN_SHOWN[down] : 'conscious',
  wounds: wounds.map(woundShown).sort().join(', '),
  ...rest,
})

/** Secrecy comes first, since only the first few differences are spelt out and restoring could give a name away. */
const characterShown = ({ secret, alias, vitals, ...rest }: Character): object => ({
  secretFromThePlayers: secret,
  alias,
  ...sheetShown(rest),
  imported: undefined,
  ...vitalsShown(vitals),
})

function contestShown({ acting, resisting, ...rest }: Contest, campaigns: CampaignReader[]): object {
  const shown = (side: Opposition): string | number =>
    typeof side === 'number'
      ? side
      : `${partyShown([side.characterId], campaigns)}: ${pathName(side.score.path)}`
  return { ...rest, firstSide: shown(acting), secondSide: shown(resisting) }
}

function pinShown({ name, revealed, x, y, targetId }: Pin, campaigns: CampaignReader[]): object {
  const target = campaigns.map((campaign) => pageById(campaign, targetId)).find(Boolean)
  return { revealed, name, opens: target ? displayName(target) : null, place: placeShown(x, y) }
}

const SHOWN: { [K in ListedKind]: (record: RecordOf<K>, campaigns: CampaignReader[]) => object } = {
  settings: settingsShown,
  countdown: (countdown) => countdown,
  event: ({ at, ...rest }) => ({ ...rest, time: clockName(at) }),
  contest: contestShown,
  night: ({ name, recaps }) => ({ name, ended: recaps !== null }),
  pin: pinShown,
  character: characterShown,
  encounter: encounterShown,
  note: noteShown,
  armoury: (armoury) => ({ ...armoury, weapons: armoury.weapons.map(weaponLine) }),
  archetype: (archetype) => ({ ...archetype, sheet: sheetShown(archetype.sheet) }),
}

const shownAs = <K extends ListedKind>(kind: K, record: RecordOf<K>, campaigns: CampaignReader[]): object =>
  SHOWN[kind](record, campaigns)

/**
 * A record in the app's words and figures rather than the file's, for `changedFields` to compare.
 * Those whom it refers to are named from the first of `campaigns` that has them.
 */
export function asShown(record: CampaignRecord, ...campaigns: CampaignReader[]): object {
  return isListed(record.kind) ? shownAs(record.kind, record as RecordOf<ListedKind>, campaigns) : record
}
