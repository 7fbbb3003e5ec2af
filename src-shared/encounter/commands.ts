import type { Distraction } from '../rules/harm'
import type { Range } from '../rules/house-rules'
import type { Energy } from '../rules/kaiju'
import type { KarmaSpend } from '../rules/karma'
import type { Against, ScoreChoice } from '../rules/score-tests'
import type { Sheet } from '../rules/sheet'
import type { Degree, Party } from '../rules/tests'
import type { TypedDice } from '../rules/typed-dice'
import type { Vitals } from '../rules/vitals'
import type { DamageState } from '../rules/wreckage'
import type { Action } from './actions'
import type { Allegiance } from './alliances'
import type { Asks, Crowd, Side, Structure } from './fight'
import type { Fighter } from './fighter'
import type { ZoneMap } from './map/state'
import type { Core, Plan } from './tactical/state'

/** So many copies of one character, about to join a fight. */
export interface Recruit extends Partial<Pick<Fighter, 'portraitId' | 'eruptedAs' | 'hidden' | 'alias'>> {
  characterId: string
  sheet: Sheet
  vitals: Vitals
  sideId: string
  count?: number
  arrives?: 'start' | 'called' | number
  sheathed?: boolean
  /** By default, their side's first zone. */
  zoneId?: string | null
}

/** What the GM may set directly. */
export type Overruling = Partial<
  Pick<
    Fighter,
    | 'sheet'
    | 'renamed'
    | 'sideId'
    | 'presence'
    | 'vitals'
    | 'reeling'
    | 'stunnedThrough'
    | 'damage'
    | 'speed'
    | 'distraction'
    | 'defendsWith'
    | 'takingCover'
    | 'stowed'
    | 'fired'
  > &
    Pick<Core, 'dice' | 'fullDice' | 'endurance' | 'size' | 'effort'> & {
      task: null
      owed: null
      heldBy: null
      grappling: never[]
    }
>

interface Whose {
  fighterId: string
}

interface ScoreTerms {
  score: ScoreChoice
  against: Against
  /** Null against a difficulty. */
  opponentId: string | null
}

interface Commands {
  // The roster
  add: { recruits: Recruit[] }
  remove: Whose
  'call-in': { fighterIds: string[] }
  leave: Whose & { how: 'fled' | 'surrendered' }
  disguise: Whose & Partial<Pick<Fighter, 'hidden' | 'alias'>>
  'update-sheet': { characterId: string; sheet: Sheet; accept: boolean }
  'add-structure': Pick<Structure, 'name' | 'toughness'> & Partial<Pick<Structure, 'people' | 'zoneId'>>
  'remove-structure': { structureId: string }
  'add-crowd': Pick<Crowd, 'name' | 'toughness' | 'people'> & Partial<Pick<Crowd, 'zoneId'>>
  'remove-crowd': { crowdId: string }
  'add-side': Side
  'set-allegiance': { sideId: string; allegiance: Allegiance }
  'rename-side': { sideId: string; name: string }
  'remove-side': { sideId: string }

  // The standard and the phased order
  /** `together` are extras who do the same at once, each spending their own next action. */
  act: Whose & { action: Action; together?: string[] }
  hold: Whose
  'step-in': Whose
  'open-with': Whose & { style: 'snap' | 'aim' | null }

  /** Whoever stood in a zone that the new map lacks goes to their side's first zone. */
  'set-map': { map: ZoneMap | null }
  /** The GM places a fighter, a structure or a crowd, at no cost. */
  put: { id: string; zoneId: string }
  'set-range': Whose & { otherId: string; range: Range }
  /** The cover that each of these has against this shooter. */
  'set-cover': Whose & { targetIds: string[]; cover: number }

  // The Tactical Order of Actions
  declare: { plans: (Whose & { plan: Plan })[] }
  'roll-turn': object
  /** `resistance` is the adjustment of a resistance roll that the GM grants the target. */
  resolve: { targetId?: string; situation?: number; resistance?: number }
  cancel: object
  'gut-check': { fighterIds: string[]; text: string; difficulty: number }

  // Answers to the pending step
  /** The app throws whatever is not typed, and with `rest` all that follows this round. A lone roll takes `acting`. */
  roll: Partial<Record<Party, TypedDice>> & { rest?: boolean }
  modify: { value: number }
  spend: Whose & { energy: Energy }
  karma: KarmaSpend
  dictate: { degree: Degree }
  counter: { weapon: string; forHold?: boolean }
  distract: { penalty: Distraction }
  /** A crowd's id will do too. */
  'hit-scenery': { structureId: string }
  'hit-bystander': { crowdId: string }
  /** Turns down an offer, or keeps the dice without Karma. */
  decline: object

  // Tests of any score
  'test-scores': ScoreTerms & { fighterIds: string[] }
  /** For those that are waiting, before their dice. */
  'change-scores': ScoreTerms
  /** By fighter. The app throws whatever is not typed. */
  'roll-all': { typed: Record<string, Partial<Record<Party, TypedDice>> | undefined> }
  /** Everyone keeps their dice, without more Karma. */
  'keep-all': object

  // Kaiju
  backlash: Whose
  resist: Whose
  erupt: Whose
  steer: Whose
  /** Comes down, or talks `kaijuId` down, without spending a turn: for the tactical order and between rounds. */
  'come-down': Whose & { kaijuId?: string }
  calm: Whose
  power: Whose & { index: number }
  /** A giant's weight or fall against a structure, a crowd or a vehicle. */
  crush: Whose & { targetId: string }

  // Time
  'next-round': object
  'pass-time': { seconds: number }
  /** With `noTime` its minute has been counted already, as when two healers work at once. */
  'first-aid': Whose & { patientId: string; noTime?: boolean }
  end: object

  // The GM's last word
  overrule: Whose & { changes: Overruling }
  place: Whose & { at: number | null }
  swap: Whose & { otherId: string }
  'set-structure': { structureId: string; damage: DamageState }
  'set-casualties': { crowdId: string; casualties: number }
  /** A Wound test of this rating against a crowd. */
  blast: { crowdId: string; rating: number }
  'set-asks': { asks: Asks }
  note: { text: string }
}

export type CommandType = keyof Commands

export type CommandOf<T extends CommandType> = Commands[T] & {
  type: T
  /** Does it although the rules forbid it. */
  force?: boolean
  /** Waits at every roll that follows from it, whatever the fight's setting. */
  byHand?: boolean
}

export type Command = { [T in CommandType]: CommandOf<T> }[CommandType]
