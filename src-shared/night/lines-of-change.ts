import { hasSecretName, type Character } from '../campaign/character'
import type { Encounter } from '../campaign/encounter'
import { playersKnow } from '../campaign/known'
import type { CampaignReader, CampaignRecord, Change, Kind, RecordOf } from '../campaign/records'
import { isKnown } from '../encounter/roster'
import { readFight } from '../fights/current-fight'
import { rollOutcome } from '../fights/scene-end'
import { groupName, summarise } from '../fights/summary'
import { fingerprint } from '../fingerprint'
import { linkTo } from '../notes/links'
import { counted, firstFew } from '../numbers'
import { contestOutcome, isWon } from '../party/contests'
import { countdownOutcome, hasRunOut } from '../party/countdowns'
import { karmaHistory } from '../party/history'
import { displayName } from '../rules/sheet'
import { isPlayersRecap, journalLines, runningNight, type LineDraft, type Moment } from './journal'
import { metLine, noteLine, pinLine, relationLine, revealId, trueNameLine } from './reveals'

const MOST_NAMED = 8

interface Reading {
  /** As it is before the change. */
  campaign: CampaignReader
  change: Change
  /** Null between nights, when most changes are preparation and no part of the story. */
  nightId: string | null
}

/** A line to write, the id of a line that is no longer true, or nothing. */
type Finding = LineDraft | string | null | false

type Reader<K extends Kind> = (before: RecordOf<K>, after: RecordOf<K>, reading: Reading) => Finding[]

const turned = (was: boolean, is: boolean, id: string, line: () => Finding): Finding =>
  was !== is && (is ? line() : id)

/** Karma that is given by hand, as opposed to spent or restored. A number typed key by key leaves its net gain. */
function award(before: Character, after: Character, { campaign, change, nightId }: Reading): Finding {
  const { put = [], remove = [] } = karmaHistory(campaign, before, after)
  const historyId = put[0]?.id ?? remove[0]
  if (!historyId || !(change.remove.includes(historyId) || change.put.some(({ id }) => id === historyId)))
    return null
  const id = `award-${fingerprint(`${nightId} ${historyId}`)}`
  const earlier = Number(/(\d+) Karma\.$/.exec(campaign.get('journal', id)?.text ?? '')?.[1] ?? 0)
  const gain = earlier + after.vitals.karma - before.vitals.karma
  return gain > 0 ? { id, about: 'award', text: `${linkTo(after)} gained ${gain} Karma.`, shared: true } : id
}

function fightLine(campaign: CampaignReader, encounter: Encounter): Finding {
  if (!encounter.fight) return null
  const fight = readFight(campaign, encounter.fight)
  const { outcome, sides } = summarise(fight)
  const dead = sides.flatMap(({ fates }) => fates.find(({ fate }) => fate === 'Dead')?.groups ?? [])
  const toll = firstFew(
    dead.map((group) => groupName(group, group.name)),
    MOST_NAMED,
  )
  // A link would give the true name of someone who went by another in the fight.
  const seen = fight.fighters
    .filter((fighter) => isKnown(fighter) && !fighter.renamed && fighter.sheet.role !== 'player')
    .flatMap(({ characterId }) => campaign.get('character', characterId) ?? [])
  const cast = firstFew(
    [...new Set(seen)].map((character) => {
      const { length } = seen.filter((each) => each === character)
      return length > 1 ? `${linkTo(character)} (${length} of them)` : linkTo(character)
    }),
    MOST_NAMED,
  )
  return {
    about: 'fight',
    text: `${linkTo(encounter)}: ${outcome}${toll && ` Dead: ${toll}.`}`,
    shared: true,
    playersText: `A fight of ${counted(fight.round, 'round')}${cast && `, with ${cast}`}.`,
  }
}

const READERS: { [K in Kind]?: Reader<K> } = {
  // Whatever moves the clock, an event that it passes is written down, on a night or between two.
  settings: (before, after, { campaign }) =>
    campaign
      .all('event')
      .toSorted((one, other) => one.at - other.at)
      .map((event) => {
        const id = `event-${fingerprint(event.id)}-${event.at}`
        const line: LineDraft = { id, about: 'event', at: event.at, text: displayName(event) }
        return turned(before.clock >= event.at, after.clock >= event.at, id, () => line)
      }),
  character(before, after, reading) {
    const isNamed = hasSecretName(before) && !hasSecretName(after) && after.role !== 'extra'
    if (isNamed) return [trueNameLine(before, after)]
    if (reading.nightId === null) return []
    const met =
      after.role === 'named' && turned(before.known, after.known, revealId(after.id), () => metLine(after))
    return [met, award(before, after, reading)]
  },
  relation: (before, after, { campaign }) => [
    turned(!before.secret, !after.secret, revealId(after.id), () => relationLine(campaign, after)),
  ],
  note: (before, after, { campaign, nightId }) => [
    nightId !== null &&
      turned(
        playersKnow(before),
        playersKnow(after),
        revealId(after.id),
        () => !isPlayersRecap(campaign, after.id) && noteLine(after),
      ),
  ],
  pin: (before, after, { nightId }) => [
    nightId !== null && turned(before.revealed, after.revealed, revealId(after.id), () => pinLine(after)),
  ],
  encounter: (before, after, { campaign, nightId }) => [
    nightId !== null &&
      before.fight?.over === false &&
      after.fight?.over === true &&
      fightLine(campaign, after),
  ],
  contest(before, after, { campaign, nightId }) {
    const id = `contest-${fingerprint(after.id)}-${after.rolls}`
    const line = (): LineDraft => ({ id, about: 'roll', text: contestOutcome(campaign, after) })
    return [nightId !== null && turned(isWon(before), isWon(after), id, line)]
  },
  countdown(before, after, { nightId }) {
    const id = `countdown-${fingerprint(`${nightId} ${after.id}`)}`
    const line: LineDraft = { id, about: 'event', text: countdownOutcome(after) }
    return [nightId !== null && turned(hasRunOut(before), hasRunOut(after), id, () => line)]
  },
  'latest-scene'(before, after, { campaign, nightId }) {
    const hasFinished = before.fight.steps.length > 0 && after.fight.steps.length === 0
    // A contest gets one line, when it is won.
    if (nightId === null || !hasFinished || after.occasion?.type === 'contest') return []
    const text = rollOutcome(campaign, after, readFight(campaign, after.fight))
    return [text !== '' && { about: 'roll', text }]
  },
}

function findingsOf<K extends Kind>(after: RecordOf<K> & { kind: K }, reading: Reading): Finding[] {
  const read = READERS[after.kind]
  const before = read && reading.campaign.get<K>(after.kind, after.id)
  return before ? read(before, after, reading) : []
}

function newNpcs({ campaign, change, nightId }: Reading): Finding {
  const isNewNpc = (record: CampaignRecord): record is Character =>
    record.kind === 'character' && record.role !== 'player' && !campaign.get('character', record.id)
  const made = nightId === null ? [] : change.put.filter(isNewNpc)
  return made.length > 0 && { about: 'npc', text: `New: ${firstFew(made.map(linkTo), MOST_NAMED)}.` }
}

/** Adds to a change what the journal has to say of it, so that the two are saved and undone as one. */
export function withJournal(campaign: CampaignReader, change: Change, moment: Moment): Change {
  const reading = { campaign, change, nightId: runningNight(campaign)?.id ?? null }
  const findings = [...change.put.flatMap((record) => findingsOf(record, reading)), newNpcs(reading)]
  const drafts = findings.filter((each) => typeof each === 'object' && each !== null)
  // What an earlier night recorded stands.
  const untrue = findings
    .filter((each) => typeof each === 'string')
    .filter((id) => campaign.get('journal', id)?.nightId === reading.nightId)
  if (drafts.length + untrue.length === 0) return change
  return {
    put: [...change.put, ...journalLines(campaign, drafts, moment)],
    remove: [...change.remove, ...untrue],
  }
}
