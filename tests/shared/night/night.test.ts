import { newNote } from '@shared/campaign/note'
import { newSettings, type Change } from '@shared/campaign/records'
import { revealChange } from '@shared/campaign/secrecy'
import { endFight } from '@shared/fights/end-fight'
import { endingCautions } from '@shared/fights/ending-cautions'
import { outsidersObjection } from '@shared/fights/outsiders'
import { firstAidCaution } from '@shared/party/first-aid'
import { beginPartyRoll } from '@shared/fights/party-rolls'
import { answerScene, beginScene, waitingScene } from '@shared/fights/scene'
import { endNight } from '@shared/night/end-night'
import { journalLines, linesOfNight, runningNight, type LineDraft } from '@shared/night/journal'
import { withJournal } from '@shared/night/lines-of-change'
import { looseThreads, scenesOf, withScenesCarried, withTick } from '@shared/night/plan'
import { randomTableOf, rollOnTable } from '@shared/night/random-table'
import { revealedCallout, secretsIn } from '@shared/night/secret-callout'
import { startNight } from '@shared/night/start-night'
import { withoutGmText } from '@shared/notes/gm-text'
import { withLinksInWords } from '@shared/notes/wiki-links'
import { newCountdown } from '@shared/party/countdowns'
import { knowledgeMarkdown } from '@shared/player/knowledge-markdown'
import { playersPackOf } from '@shared/print/pack'
import { seedGenerator } from '@shared/rules/dice'
import { newWound } from '@shared/rules/injury'
import { choiceOf } from '@shared/rules/score-tests'
import { describe, expect, test } from 'vitest'
import { DAWN, person, World } from '../party/world'

const PLAN = newNote('plan', {
  name: 'Pell did it',
  category: 'game-night',
  body: 'Show [[Bill]].\n\n- [ ] Buy snacks\n\n## Scenes\n\n1. The quay\n2. The loft\n   - a trap\n\n## Later\n\n- not a scene',
})

class Evening extends World {
  private now = 0
  get moment() {
    return { now: (this.now += 100), newId: this.newId }
  }

  constructor() {
    super(person('Ana'), person('Bo'), person('Harl', {}, { role: 'named', alias: 'The Mask' }))
    this.apply({ put: [PLAN, newNote('bill', { name: 'Bill', category: 'handout' })], remove: [] })
  }

  override commit({ put = [], remove = [] }: Partial<Change>) {
    super.commit(withJournal(this, { put, remove }, this.moment))
  }

  begin() {
    this.commit(startNight(this, this.get('note', 'plan')!, this.moment))
    return this
  }

  jot(draft: Partial<LineDraft> & { text: string }) {
    this.commit({ put: journalLines(this, [{ about: 'jotting', ...draft }], this.moment) })
  }

  end(closing = {}) {
    const night = runningNight(this)!
    this.commit(endNight(this, night, { karma: 0, reason: '', nextPlanId: null, ...closing }, this.moment))
    const { gmId, playersId } = this.get('night', night.id)!.recaps!
    return { gm: this.get('note', gmId)!, players: this.get('note', playersId)! }
  }

  rollOut() {
    for (let step; (step = waitingScene(this)?.steps[0]);) {
      const isThrown = step.type === 'test' && step.dice
      this.commit(
        answerScene(this, isThrown ? { type: 'decline' } : { type: 'roll', rest: true }, this.newId).change!,
      )
    }
  }

  get journal() {
    return linesOfNight(this, runningNight(this)?.id ?? null).map(({ text }) => withLinksInWords(text, this))
  }
}

describe('the journal', () => {
  test('takes a party roll once, when its last die is settled', () => {
    const game = new Evening().begin()
    game.commit(beginPartyRoll(game, choiceOf(['Awareness']), 13, 1, game.newId).change!)
    expect(game.journal).toEqual([])
    game.rollOut()
    expect(game.journal).toEqual([expect.stringMatching(/^Awareness against 13\. .+: (Ana.+Bo|Bo.+Ana)\.$/)])
  })

  test('nets the Karma that is given by hand, and takes new NPCs and countdowns', () => {
    const game = new Evening().begin()
    const { karma } = game.character('Ana').vitals
    for (const gain of [1, 12, 2]) game.setVitals('Ana', { karma: karma + gain })
    game.commit({ put: [person('Cy', {}, { role: 'named' }), newCountdown('doom', { name: 'Doom' })] })
    game.commit({ put: [newCountdown('doom', { name: 'Doom', filled: 6 })] })
    expect(game.journal).toEqual(['Ana gained 2 Karma.', 'New: Cy.', 'The countdown has run out: Doom.'])
    game.setVitals('Ana', { karma })
    expect(game.journal).toHaveLength(2)
  })

  test('keeps an event that first aid or a fight passes, even between nights, and leaves preparation out', () => {
    const game = new Evening()
    game.commit({ put: [person('Cy', {}, { role: 'named' })] })
    game.commit({ put: [{ kind: 'event', id: 'ferry', name: 'The ferry leaves', at: DAWN + 30 }] })
    game.setVitals('Bo', { wounds: [{ ...newWound('special'), bleedsOutIn: 600 }] })
    const aid = { type: 'first-aid', helper: game.character('Ana'), noTime: false } as const
    game.commit(beginScene(game, game.character('Bo'), aid, 1, game.newId).change!)
    game.rollOut()
    expect(game.journal).toEqual(['The ferry leaves'])

    game.begin().commit({ put: [{ kind: 'event', id: 'bell', name: 'The bell', at: game.clock + 1 }] })
    game.start('Brawl', ['Ana'], ['Harl', 'Cy'])
    const brawl = game.encounter('Brawl')
    game.commit({ put: [{ ...brawl, fight: { ...brawl.fight!, seconds: 6 } }] })
    game.commit(endFight(game, game.encounter('Brawl'), new Set(), game.newId)!.change)
    expect(game.journal).toEqual([
      'The ferry leaves',
      expect.stringMatching(/^Brawl: The fight broke off/),
      'The bell',
    ])
    expect(game.end().players.body).toBe('## What happened\n\n- A fight of 1 round, with [[Cy|@Cy]].')
  })

  test('tells the players how many of a kind they fought', () => {
    const game = new Evening().begin()
    game.commit({ put: [person('Thug', {}, { role: 'extra' })] })
    game.start('Brawl', ['Ana'], ['Thug', 'Thug'])
    game.commit(endFight(game, game.encounter('Brawl'), new Set(), game.newId)!.change)
    expect(game.end().players.body).toContain('with [[Thug|@Thug]] (2 of them).')
  })

  test('an event is told of beforehand wherever bleeding is', () => {
    const game = new Evening()
    game.commit({ put: [{ kind: 'event', id: 'ferry', name: 'The ferry leaves', at: DAWN + 60 }] })
    const caution = 'The clock will reach Day 1, 08:01: The ferry leaves.'
    expect([59, 60].map((seconds) => firstAidCaution(game, game.character('Bo'), seconds))).toEqual([
      '',
      caution,
    ])
    game.start('Brawl', ['Ana'], ['Harl'])
    const after = (seconds: number) => ({ ...game.fight('Brawl'), seconds })
    expect([59, 60].map((seconds) => endingCautions(game, after(seconds)))).toEqual([[], [caution]])
    const wait = { type: 'pass-time', seconds: 30 } as const
    expect([0, 30, 60].map((seconds) => outsidersObjection(game, after(seconds), wait))).toEqual([
      null,
      caution,
      null,
    ])
  })

  test('forgets an event when the date is set back tonight', () => {
    const game = new Evening().begin()
    game.commit({ put: [{ kind: 'event', id: 'ferry', name: 'Ferry', at: DAWN + 30 }] })
    game.commit({ put: [{ ...newSettings('Test'), clock: DAWN + 99 }] })
    expect(game.journal).toEqual(['Ferry'])
    game.commit({ put: [newSettings('Test')] })
    expect(game.journal).toEqual([])
  })
})

describe('the end of a night', () => {
  test('drafts both recaps, awards Karma and carries the unplayed scenes on', () => {
    const game = new Evening().begin()
    const { karma } = game.character('Bo').vitals
    game.commit({ put: [withTick(PLAN, scenesOf(PLAN)[0]!, true)] })
    game.jot({ text: 'Pell is lying' })
    game.jot({ text: 'They burnt the boat %% a stray mark', shared: true })
    game.jot({ text: '%% mine %% They swam', shared: true })
    const { gm, players } = game.end({ karma: 2, reason: 'the *bell*' })
    expect(gm.body).toContain('- Pell is lying')
    expect(gm.body).toContain('## Not played\n\n- The loft')
    expect([players.name, players.body]).toEqual([
      'Recap of night 1',
      '## What happened\n\n- They burnt the boat\n- They swam\n\n## Karma\n\n- Everyone gained 2 Karma: the \\*bell\\*',
    ])
    expect([game.character('Bo').vitals.karma, game.story('Bo')]).toEqual([
      karma + 2,
      ['Gained 2 Karma: the *bell*'],
    ])
    const next = game.all('note').find(({ name }) => name === 'Night 2')!
    expect(next.body).toMatch(/^## Scenes\n\n- \[ \] The loft\n {2}- a trap\n\n## Last time/)
    expect(playersPackOf({ noteIds: [next.id, 'plan'], encounterIds: ['x'] }, game)).toEqual({
      noteIds: [next.id, 'plan', players.id, 'bill'],
      encounterIds: [],
    })
  })

  test('what the players know goes by night, and drops what is hidden again', () => {
    const game = new Evening()
    const owns = {
      kind: 'relation',
      id: 'owns',
      fromId: 'Harl',
      toId: 'gang',
      label: 'owns',
      reverseLabel: '',
      secret: true,
    } as const
    game.commit({
      put: [
        owns,
        newNote('gang', { name: 'The Gang', body: 'mine' }),
        newNote('town', { name: 'Town', known: true }),
      ],
    })
    game.begin().commit({
      put: [
        { ...game.character('Harl'), known: true },
        { ...owns, secret: false },
      ],
    })
    const { players } = game.end()
    expect(knowledgeMarkdown(game)).toContain('## Night 1\n\n- Met The Mask.\n- The Mask: owns The Gang.')
    game.begin().commit(revealChange(game, game.character('Harl'), 'told'))
    game.commit({ put: [{ ...players, known: true }] })
    game.commit({ put: [owns] })
    expect(knowledgeMarkdown(game)).toBe(
      '# What the players know\n\n## From the start\n\n- Learnt of Town.\n\n## Night 1\n\n- Met Harl.\n\n## Night 2\n\n- The Mask is Harl.\n',
    )
  })
})

describe('notes at the table', () => {
  const scenes = (body: string) => scenesOf({ ...PLAN, body }).map(({ text }) => text)

  test('scenes are the list under their heading, else the numbered items, else the tasks', () => {
    expect(scenes(PLAN.body)).toEqual(['The quay', 'The loft'])
    expect(scenes(PLAN.body.replaceAll('\n', '\r\n'))).toEqual(['The quay', 'The loft'])
    expect(scenes('- a\n1) b\n```\n2. c\n```\n- [ ] d')).toEqual(['b'])
    expect(scenes('- a\n* [X] d\n\n* * *')).toEqual(['d'])
  })

  test('scenes may be headings, whose own lists are not scenes', () => {
    expect(scenes('## Scenes\n### Quay\n- fog\n#### Clues\n### Loft\n## Cast\n### Mags')).toEqual([
      'Quay',
      'Loft',
    ])
    expect(scenes('# 12. Bells\n## Scene 1: Quay\n1. fog\n## Cast\n## Scene 2')).toEqual([
      'Scene 1: Quay',
      'Scene 2',
    ])
    expect(scenes('## 1. Quay\r\n- [ ] snacks\r\n## 2. Loft ✅\r\n')).toEqual(['1. Quay', '2. Loft'])
    expect(scenes('## Scenes\n### Act 1\n- Quay\n### Act 2\n- Loft')).toEqual(['Quay', 'Loft'])
  })

  test('a heading is ticked with a mark, and is carried on with its section', () => {
    const plan = {
      ...PLAN,
      body: '## Scene 1\r\nfog\r\n## Scene 2\r\nA trap.\r\n### Clues\r\n- rope\r\n## Cast',
    }
    const ticked = withTick(plan, scenesOf(plan)[0]!, true)
    expect(ticked.body).toMatch(/^## Scene 1 ✓\r\nfog/)
    expect(withTick(ticked, scenesOf(ticked)[0]!, false)).toEqual(plan)
    const into = (body: string, from = ticked) => withScenesCarried(newNote('next', { body }), from).body
    expect(into('')).toBe('## Scenes\n\n### Scene 2\nA trap.\n#### Clues\n- rope\n\n')
    expect(scenes(into('## Scenes\n- End'))).toEqual(['Scene 2', 'End'])
    expect(scenes(into('## Scene 9', PLAN))).toEqual(['Scene: The quay', 'Scene: The loft', 'Scene 9'])
  })

  test.each([
    ['- > [!secret]\n  > one\n  >   two\n\n  mine', [{ line: 0, column: 2, text: 'one\n  two' }]],
    ['> [!note]\n> mine\n> > [!gm]\n> > one\n>\n> mine', [{ line: 2, column: 2, text: 'one' }]],
    ['> [!gm]\n> one\n> > [!gm]\n> > two', [{ line: 0, column: 0, text: 'one\n> [!gm]\n> two' }]],
    ['> [!note]\n> %%\n> > [!gm]\n> > mine\n>\n> %%', []],
  ])('a secret is found wherever it stands, and gives only its own words: %j', (source, secrets) => {
    expect(secretsIn(source)).toEqual(secrets)
  })

  test('carried scenes join the next plan’s own list', () => {
    const next = withScenesCarried(newNote('next', { body: 'Hello\n\n1. The quay\n2. The end' }), PLAN)
    expect(next.body).toBe('Hello\n\n1. [ ] The loft\n   - a trap\n1. The quay\n2. The end')
  })

  test('a task under a carried scene is one thread, in the later plan', () => {
    const game = new Evening().begin()
    const plan = { ...PLAN, body: '## Scenes\n1. The loft\n   - [ ] Find the key' }
    const next = withScenesCarried(newNote('next', { category: 'game-night' }), plan)
    game.commit({ put: [plan, next, { ...game.all('night')[0]!, planId: plan.id }] })
    expect(looseThreads(game).map(({ note }) => note.id)).toEqual(['next'])
    game.commit({ put: [withTick(next, looseThreads(game)[0]!.item, true)] })
    expect(looseThreads(game)).toEqual([])
  })

  test('loose threads are the open tasks, but for scenes, templates and code', () => {
    const game = new Evening()
    const body = '- [x] done\n> - [ ] quoted\n```\n- [ ] code\n```'
    game.commit({
      put: [
        withTick(PLAN, scenesOf(PLAN)[0]!, false),
        newNote('a', { body }),
        newNote('b', { body, folder: 'Templates' }),
      ],
    })
    expect(looseThreads(game).map(({ item }) => item.text)).toEqual(['Buy snacks', 'quoted'])
  })

  test.each([
    ['> [!secret]- The seal\n> is false', '> [!revealed] The seal', 'The seal\n\nis false'],
    ['> [!note] GM only: the seal', '> [!revealed] the seal', 'the seal'],
    ['> [!gm]\n> open\n> > [!secret]\n> > shut', '> [!revealed]', 'open\n> [!secret]\n> shut'],
  ])('a revealed callout is no longer the GM’s own: %j', (source, firstLine, text) => {
    expect(revealedCallout(source)).toEqual({ firstLine, text })
    expect(withoutGmText(firstLine)).toBe(firstLine)
    expect(revealedCallout(firstLine)).toBeNull()
  })

  test('a table is rolled by its heading’s dice, or else by those that its rows cover', () => {
    const table = (head: string, ...ranges: string[]) =>
      randomTableOf(
        [`| ${head} | Who |`, '|-|-|', ...ranges.map((range) => `| ${range} | [[A|@a]] ${range} |`)].join(
          '\n',
        ),
      )
    expect(table('Roll', '2-6', '7', '8–12')?.formula.dice).toEqual([{ sign: 1, count: 2, sides: 6 }])
    expect(table('', '01-50', '51-00')?.formula.dice).toEqual([{ sign: 1, count: 1, sides: 100 }])
    expect([table('Year', '1901', '1902'), table('d6', '1', 'many')]).toEqual([null, null])
    const generator = seedGenerator(1)
    const results = new Set(
      Array.from({ length: 60 }, () => rollOnTable(table('1d4', '1', '2+')!, generator)),
    )
    expect([...results].sort()).toEqual([
      'Who (d4: 1): [[A|@a]] 1',
      ...[2, 3, 4].map((face) => `Who (d4: ${face}): [[A|@a]] 2+`),
    ])
  })
})
