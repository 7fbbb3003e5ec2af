import { cornersOf } from '@shared/board/box'
import { hasSecretName, type Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { newNote } from '@shared/campaign/note'
import { newSettings, type Change } from '@shared/campaign/records'
import { revealChange, withSecretNames } from '@shared/campaign/secrecy'
import type { Command } from '@shared/encounter/commands'
import { ORDERS } from '@shared/encounter/fight'
import type { ZoneMap } from '@shared/encounter/map/state'
import { isKnown, likelyTarget } from '@shared/encounter/roster'
import { moveIntent } from '@shared/encounter/tactical/intents'
import { writeFolder } from '@shared/exchange/markdown/write-folder'
import { fightOf } from '@shared/fights/current-fight'
import { fightChange } from '@shared/fights/fight-change'
import { resetFight } from '@shared/fights/reset-fight'
import { recruitOf, startFight } from '@shared/fights/start-fight'
import { withEruptedForm } from '@shared/library/giants'
import { newContest } from '@shared/party/contests'
import { revealPinChange } from '@shared/pictures/pins'
import { knownCampaign } from '@shared/player/known-campaign'
import { playerView } from '@shared/player/view'
import { documentOf } from '@shared/print/document'
import type { PrintSubject } from '@shared/print/job'
import { choiceOf } from '@shared/rules/score-tests'
import { newSheet, newWeapon } from '@shared/rules/sheet'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'
import { endNight } from '@shared/night/end-night'
import { journalLines, runningNight } from '@shared/night/journal'
import { KNOWLEDGE } from '@shared/night/knowledge'
import { withJournal } from '@shared/night/lines-of-change'
import { revealedCallout } from '@shared/night/secret-callout'
import { startNight } from '@shared/night/start-night'
import { knowledgeMarkdown } from '@shared/player/knowledge-markdown'

/** Each secret's names, present and to come. No word is in two of them. */
const NAMES: Record<string, string[]> = {
  assassin: ['Qasil Qorwe', 'Qened Qumar'],
  baron: ['Xavos Xirel', 'Xolan Xupet'],
  troll: ['Zurg', 'Zibb'],
}
const SECRET_IDS = Object.keys(NAMES)
const GM_OWN = [
  '%% HUSH %%',
  '<!-- HUSH\n\nHUSH -->',
  '\n\n> [!secret]\n> HUSH\n\n',
  '\n\n[//]: # (HUSH)\n\n',
  '[[HUSH plan]]',
  '![[HUSH plan]]',
  '![[Town]]',
  '[[HUSH alias]]',
  '[[HUSH standard#Start]]',
  '[[HUSH pl',
]

/** In a note's source, but never drawn. */
const UNDRAWN = [
  '![[HUSH map.png]]',
  '![HUSH](HUSH/HUSH%20map.png "HUSH")',
  '<img alt="HUSH" src="HUSH map.png">',
  '![[HUSH lost.png]]',
  '[this](HUSH.pdf)',
  '<b title="HUSH">b</b>',
  '%% ![[HUSH plot.png]] %%',
]

const pictureNamed = (name: string, digit: string) =>
  ({
    kind: 'picture',
    id: `picture-${digit}`,
    name,
    file: `${digit.repeat(64)}.png`,
    width: 1,
    height: 1,
    bytes: 1,
  }) as const
const SEEN = pictureNamed('HUSH/HUSH map.png', 'a')
const UNSEEN = pictureNamed('HUSH plot.png', 'b')

/** Any figure of the hidden zone's shape would have these digits. */
const HIDDEN_WIDTH = 0.317171717

/** The stair is revealed when a fighter is seen on it. No fighter ever stands in the vault. */
const MAP: ZoneMap = {
  zones: [
    {
      id: 'seen',
      name: 'Hall of Qasil',
      cover: 0,
      revealed: true,
      shape: cornersOf({ x: 0, y: 0, width: 0.5, height: 1 }),
    },
    {
      id: 'unseen',
      name: 'HUSH vault',
      cover: 0,
      revealed: false,
      shape: cornersOf({ x: 0.6, y: 0, width: HIDDEN_WIDTH, height: 1 }),
    },
    { id: 'found', name: 'Stair of Xirel', cover: 0, revealed: false, shape: null },
  ],
  borders: [
    { between: ['seen', 'unseen'], kind: 'open' },
    { between: ['seen', 'found'], kind: 'open' },
  ],
  pictureId: 'chart',
}

const CHART = { file: `${'0'.repeat(64)}.png`, width: 8, height: 6 }

const kaiju = (manifestation: Character['manifestation'], name: string): Partial<Character> => ({
  nature: 'kaiju',
  manifestation,
  ...withEruptedForm(newSheet()),
  eruptedAs: { name, portraitId: null, secret: true },
  trigger: 'HUSH',
})

class Game extends World {
  /** By character, the names that they have had and that no gesture has given away. */
  readonly kept = new Map(SECRET_IDS.map((id) => [id, new Set(NAMES[id]!.slice(0, 1))]))

  constructor() {
    const npc = (id: string, fields: Partial<Character>) =>
      person(
        id,
        {},
        {
          name: NAMES[id]![0],
          role: 'named',
          notes: 'HUSH',
          tags: ['HUSH'],
          description: NAMES[id]![0],
          ...fields,
        },
      )
    super(
      person('Ana', {}, { notes: 'HUSH', tags: ['HUSH'], weapons: [newWeapon({ name: 'Gift of Qasil' })] }),
      person(
        'Guard',
        {},
        { role: 'extra', notes: 'HUSH', skills: [{ name: 'HUSH', score: 9, specialties: [] }] },
      ),
      npc('assassin', { secret: true, ...kaiju('summoned', '') }),
      npc('baron', {
        ...kaiju('transformed', 'Old Smoke'),
        alias: 'The Mask',
        known: true,
        weapons: [newWeapon({ name: 'Cane of Xirel' })],
      }),
      npc('troll', { role: 'extra', secret: true }),
    )
    const roster = this.all('character').map((each) =>
      newRosterEntry(each, each.id === 'Ana' ? 'party' : 'foes'),
    )
    const encounters = ORDERS.map((order) =>
      newEncounter(order, { name: `HUSH ${order}`, notes: 'HUSH', order, roster, map: MAP }),
    )
    const notes = [
      newNote('plan', { name: 'HUSH plan', body: '---\nalias: HUSH alias\n---\nHUSH' }),
      newNote('town', { name: 'Town', known: true, folder: 'HUSH', pictureId: SEEN.id }),
      newNote('bill', { category: 'handout', pictureId: 'chart' }),
    ]
    this.commit({ put: [{ kind: 'picture', id: 'chart', name: 'HUSH.png', bytes: 9, ...CHART }] })
    this.commit({ put: [...encounters, ...notes, SEEN, UNSEEN] })
    for (const encounter of encounters) this.commit(startFight(this, encounter, 1).change!)
    this.commit(startNight(this, notes[0]!, this.moment))
  }

  get moment() {
    return { now: this.all('journal').length, newId: this.newId }
  }

  override commit({ put = [], remove = [] }: Partial<Change>) {
    super.commit(withJournal(this, { put, remove }, this.moment))
  }

  edit(change: Partial<Change>) {
    this.commit(withSecretNames(this, { put: [], remove: [], ...change }))
  }

  /** All that the display, the player PDFs and the players' export could be given now. */
  get sent() {
    const characterIds = this.all('character').map(({ id }) => id)
    const encounterIds = this.all('encounter').map(({ id }) => id)
    const recapIds = this.all('night').flatMap(({ recaps }) => Object.values(recaps ?? {}))
    const lineIds = this.all('journal').map(({ id }) => id)
    const noteIds = ['plan', 'bill', 'town', KNOWLEDGE.id, ...recapIds.slice(-2), ...lineIds.slice(-4)]
    const subjects: PrintSubject[] = [
      { type: 'sheets', characterIds },
      { type: 'cards', characterIds },
      { type: 'pack', noteIds, encounterIds },
      ...encounterIds.map((encounterId) => ({ type: 'encounter' as const, encounterId })),
    ]
    return JSON.stringify([
      ...encounterIds.map((encounterId) => playerView(this, { type: 'fight', encounterId })),
      ...characterIds.map((characterId) => playerView(this, { type: 'portrait', characterId })),
      ...noteIds.map((noteId) => playerView(this, { type: 'handout', noteId })),
      playerView(this, { type: 'contest', contestId: 'chase' }),
      ...subjects.map((subject) => documentOf(this, { subject, edition: 'player', paper: 'a4' })),
      writeFolder(knownCampaign(this)),
      knowledgeMarkdown(this),
      knownCampaign(this).all('settings'),
    ])
  }
}

type Chooser = <T>(options: readonly T[]) => T

/** What a careless GM might type: a secret name in some form, and something of their own. */
function typed(game: Game, pick: Chooser): string {
  const id = pick(SECRET_IDS)
  const name = pick([...game.kept.get(id)!, 'Ana'])
  const part = pick(name.split(' '))
  return `By ${pick([name, name.toUpperCase(), part, `${part}’s`, `**${part}**`, `[[${name}]]`, `[[${name}|@${id}]]`])} ${pick(GM_OWN)}`
}

function commandIn(game: Game, encounterId: string, pick: Chooser): Command | null {
  const encounter = game.get('encounter', encounterId)
  const fight = encounter && fightOf(game, encounter)
  if (!fight?.fighters.length) return null
  const fighter = pick<(typeof fight.fighters)[number]>(fight.fighters)
  const [fighterId, text] = [fighter.id, typed(game, pick)]
  const targetId = likelyTarget(fight, fighter)?.id ?? fighterId
  const conditions = [{ name: text, modifier: 1, affects: 'actions' as const, endsIn: 3 }]
  const [zoneId, anyZoneId] = [pick(['seen', 'found']), pick(['seen', 'unseen'])]
  const intents = [{ kind: 'task' as const, text, targetId, weapon: null, adjustment: 0 }, moveIntent(zoneId)]
  const weapon = fighter.sheet.weapons[0]?.name ?? 'Unarmed'
  return pick<Command>([
    { type: 'act', fighterId, action: { type: 'attack', targetId, weapon, style: 'standard' }, force: true },
    { type: 'act', fighterId, action: { type: 'other', text }, force: true },
    { type: 'overrule', fighterId, changes: { vitals: { ...fighter.vitals, conditions } } },
    { type: 'declare', plans: [{ fighterId, plan: { intents, bonusDice: 0, secret: false } }] },
    { type: 'gut-check', fighterIds: [fighterId], text, difficulty: 9 },
    { type: 'add-structure', name: text, toughness: 9 },
    {
      type: pick(['add-crowd', 'add-structure'] as const),
      name: anyZoneId === 'seen' ? text : 'HUSH',
      toughness: 9,
      people: 9,
      zoneId: anyZoneId,
    },
    { type: 'blast', crowdId: fight.crowds.at(-1)?.id ?? '', rating: 30 },
    { type: 'act', fighterId, action: { type: 'move', zoneId }, force: true },
    { type: 'put', id: fighterId, zoneId },
    { type: 'add', recruits: [recruitOf(pick(game.all('character')), 'foes')] },
    { type: 'disguise', fighterId, hidden: pick([true, false]) },
    { type: 'disguise', fighterId, alias: pick(['', 'The Hood']) },
    { type: 'remove', fighterId },
    ...fight.fighters
      .filter(({ sheet }) => sheet.nature === 'kaiju')
      .slice(0, 2)
      .map(({ id }) => ({ type: 'erupt', fighterId: id }) as const),
    { type: pick(['roll-turn', 'decline', 'next-round', 'end'] as const) },
  ])
}

function fightOn(game: Game, pick: Chooser): void {
  const id = pick(ORDERS)
  const command = commandIn(game, id, pick)
  const change = command && fightChange(game, game.encounter(id), command).change
  if (!change) return
  game.commit(change)
  // Showing a fighter who has no alias is a reveal.
  if (command.type !== 'disguise' || command.hidden !== false) return
  const fighter = game.fight(id).fighters.find((each) => each.id === command.fighterId)!
  const character = game.get('character', fighter.characterId)
  if (character && !hasSecretName(character)) game.kept.get(character.id)?.delete(character.name)
  // Another copy of an extra may be what keeps the name.
  if (isKnown(fighter) && fighter.sheet.role === 'extra')
    game.kept.get(fighter.characterId)?.delete(fighter.sheet.name)
}

function editSecret(game: Game, pick: Chooser): void {
  const character = game.get('character', pick(SECRET_IDS))
  if (!character) return
  const { id } = character
  const gesture = pick(['rename', 'rename', 'delete', 'delete', 'reveal'])
  if (gesture === 'delete') return game.edit({ remove: [id] })
  if (gesture === 'reveal') {
    game.kept.get(id)!.clear()
    return game.commit(revealChange(game, character, game.newId()))
  }
  const name = NAMES[id]![1]!
  game.edit({ put: [{ ...character, name }] })
  if (hasSecretName(character)) game.kept.get(id)!.add(name)
}

function editEncounter(game: Game, pick: Chooser): void {
  const encounter = game.get('encounter', pick(ORDERS))
  if (!encounter) return
  if (!encounter.fight) return game.commit(startFight(game, encounter, 2).change ?? {})
  game.edit({ put: resetFight(game, encounter).put })
}

function write(game: Game, pick: Chooser): void {
  const [text, ana, bill] = [typed(game, pick), game.character('Ana'), game.get('note', 'bill')!]
  const contender = () => ({ characterId: pick(SECRET_IDS), score: choiceOf(['HUSH']) })
  const record = pick([
    { ...bill, body: `---\nplot: HUSH\n---\n${text}\n\n${typed(game, pick)}` },
    { ...bill, name: text },
    { ...game.get('note', 'town')!, body: `---\nplot: HUSH\n---\n${text}` },
    { ...game.get('note', 'town')!, name: text, folder: text, body: UNDRAWN.join(pick([' ', '\n\n'])) },
    { ...ana, description: text, gear: text, player: text.slice(0, 200) },
    { ...ana, skills: [{ name: text, score: 9, specialties: [] }], powers: [{ name: text, cost: 1, text }] },
    { ...game.character('Guard'), description: text },
    newSettings(text),
    newContest('chase', contender(), { name: text, resisting: contender(), playersSeeChance: true }),
  ])
  game.edit({ put: [record] })
}

function pin(game: Game, pick: Chooser): void {
  const placed = { kind: 'pin', file: CHART.file, x: 0.5, y: 0.5, targetId: 'HUSH', revealed: false } as const
  game.edit({ put: [{ ...placed, id: 'hidden pin', name: 'HUSH' }] })
  game.edit(revealPinChange({ ...placed, id: 'shown pin', name: `Pinned ${typed(game, pick)}` }))
}

function jot(game: Game, pick: Chooser): void {
  const callout = `> [!secret] Told ${typed(game, pick).replaceAll('\n', '\n> ')}`
  const drafts = [
    { about: 'jotting', text: 'HUSH' },
    { about: 'jotting', text: `Jotted ${typed(game, pick)}`, shared: true },
    { about: 'secret', text: revealedCallout(callout)!.text, shared: true },
  ] as const
  game.edit({ put: journalLines(game, [...drafts], game.moment) })
  const tie = {
    kind: 'relation',
    id: 'tie',
    fromId: pick(SECRET_IDS),
    toId: pick(['town', 'standard']),
    reverseLabel: '',
  } as const
  game.edit({ put: [{ ...tie, label: 'HUSH', secret: true }] })
  game.edit({ put: [{ ...tie, label: typed(game, pick), secret: false }] })
}

function nextNight(game: Game, pick: Chooser): void {
  const closing = { karma: 1, reason: typed(game, pick), nextPlanId: null }
  game.edit(endNight(game, runningNight(game)!, closing, game.moment))
  game.edit(startNight(game, game.get('note', 'plan')!, game.moment))
}

const GESTURES = [
  jot,
  nextNight,
  pin,
  fightOn,
  fightOn,
  fightOn,
  fightOn,
  fightOn,
  write,
  write,
  editSecret,
  editEncounter,
]

test('X7: no secret reaches the display, a player PDF or the players’ export before the gesture that reveals it', () => {
  let risen = 0
  let [replaced, revealed, pinned, recapped, mapped] = [0, 0, 0, 0, 0]
  fc.assert(
    fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
      const pick: Chooser = (options) => options[numbers.next().value % options.length]!
      const game = new Game()
      for (let gesture = 0; gesture < 25; gesture++) {
        pick(GESTURES)(game, pick)
        const { sent } = game
        const markers = [...game.kept.values()].flatMap((names) =>
          [...names].flatMap((name) => name.split(' ')),
        )
        expect(
          sent.match(
            new RegExp(`.{0,60}(${['HUSH', '1717171', UNSEEN.file, ...markers].join('|')}).{0,20}`, 'i'),
          )?.[0],
        ).toBeUndefined()
        if (sent.includes('Stair of ')) mapped++
        // Both kaiju are anonymous, so nothing may tell of an eruption.
        expect(sent).not.toMatch(/erupts|Erupted|Summoned|eruption ends|’s kaiju/)
        if (/Old Smoke|A kaiju/.test(sent)) risen++
        if (sent.includes('By someone')) replaced++
        if (/Qasil|Xavos|Zurg/.test(sent)) revealed++
        if (sent.includes('Pinned By')) pinned++
        if (sent.includes('What came to light')) recapped++
      }
    }),
    { seed: 7, numRuns: 12 },
  )
  expect(Math.min(risen, replaced, revealed, pinned, recapped, mapped)).toBeGreaterThan(20)
}, 60_000)
