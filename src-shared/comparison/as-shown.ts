import type { Character } from '../campaign/character'
import type { Encounter } from '../campaign/encounter'
import { isListed, type ListedKind } from '../campaign/kinds'
import type { Note } from '../campaign/note'
import type { Pin } from '../campaign/pin'
import type { CampaignReader, CampaignRecord, RecordOf, Settings } from '../campaign/records'
import type { Contest, Opposition } from '../campaign/tracks'
import { ORDER_NAMES } from '../encounter/fight'
import { MANIFESTATION_NAMES, NATURE_NAMES } from '../library/natures'
import { writeDetails } from '../notation/write-weapon'
import { CATEGORY_NAMES } from '../notes/categories'
import { replaceLinks } from '../notes/links'
import { pageById } from '../notes/pages'
import { clockName } from '../party/clock'
import { RULE_KEYS, RULE_SETTINGS, valueName } from '../reference/settings'
import { allScores, pathName, type Scores } from '../rules/scores'
import { displayName, ROLE_NAMES, type Form, type Sheet, type Weapon } from '../rules/sheet'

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

function encounterShown(encounter: Encounter): object {
  const sides = new Map(encounter.sides.map((side) => [side.id, displayName(side)]))
  return {
    ...encounter,
    order: ORDER_NAMES[encounter.order],
    roster: encounter.roster.map(({ sideId, ...entry }) => ({ ...entry, side: sides.get(sideId) })),
  }
}

const noteShown = ({ body, category, ...rest }: Note): object => ({
  ...rest,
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

/** Secrecy comes first, since only the first few differences are spelt out and restoring could give a name away. */
const characterShown = ({ secret, alias, ...rest }: Character): object => ({
  secretFromThePlayers: secret,
  alias,
  ...sheetShown(rest),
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
  const place = `${(x * 100).toFixed(1)}% across, ${(y * 100).toFixed(1)}% down`
  return { revealed, name, opens: target ? displayName(target) : null, place }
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
