import type { Text } from 'hast'
import { hasSecretName, type Character } from '../campaign/character'
import { mayBeShown } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import type { Fight } from '../encounter/fight'
import { fold } from '../fold'
import { replaceSpans } from '../notes/gm-text'
import { nameIn } from '../notes/links'
import { plainTextForPlayers } from '../notes/markdown'
import { isByAlias, ownHeadingIn, targetOf } from '../notes/resolve'
import { isGmText, mapElements, textNode, textNodesOf, withLinksAsText, type NoteTree } from '../notes/tree'
import { ownWords, shownName, type WikiLink } from '../notes/wiki-links'
import { GIANT_SIZE, UNARMED } from '../rules/profile'
import { RULE_SPECIALTIES } from '../rules/scores'
import { displayName, TRAITS } from '../rules/sheet'
import { SecretNames, type Slip } from './secret-names'

const NOBODY_KNOWN = 'someone'

/** These hold no text. */
const OPAQUE_FIELDS = new Set(['rules', 'picture', 'portrait', 'portraits'])

/** These hold one of the app's codes, which a secret Dead King must not change. Any other string is taken for typing. */
const CODE_FIELDS = new Set([
  ...'type order stage turn category paper edition role nature manifestation initiativeFrom'.split(' '),
  ...'base reload severity affects down steeredBy damage by on fact style hit effect purpose degree'.split(
    ' ',
  ),
])

const isExempt = (field: string, value: unknown): boolean =>
  OPAQUE_FIELDS.has(field) ||
  (CODE_FIELDS.has(field) && typeof value === 'string' && /^[a-z\d-]+$/.test(value))

/** The rules look these up by name, so a sheet's figures would change without them. */
const RULE_NAMES = [...TRAITS, ...Object.keys(RULE_SPECIALTIES), UNARMED, 'First Aid', GIANT_SIZE]

declare const PASSED: unique symbol
/** What may be sent to the players. Only the gate makes one. */
export type Passed<T> = T & { readonly [PASSED]: true }

/** A secret name that was kept back, for asking the GM. */
export type KeptBack = Pick<Slip, 'words' | 'name'>

export interface GateOptions {
  /** The fights that are being shown or printed. */
  fights?: readonly Fight[]
  /** The `words` that the GM has said may pass. */
  allowed?: readonly string[]
}

/**
 * The one way to the players. `pass` reads every string of what it is given, at any depth, so a new field is guarded
 * without anyone's remembering to: it drops the GM's own text, puts links into words, and replaces secret names.
 */
export class Gate {
  private readonly names: SecretNames
  private readonly allowed: Set<string>
  private readonly safe = new Set(RULE_NAMES.map(fold))
  private readonly kept = new Map<string, KeptBack>()

  constructor(
    private readonly campaign: CampaignReader,
    { fights = [], allowed = [] }: GateOptions = {},
  ) {
    this.names = new SecretNames(campaign, fights)
    this.allowed = new Set(allowed.map(fold))
  }

  /** What has been replaced so far. */
  get keptBack(): KeptBack[] {
    return [...this.kept.values()]
  }

  pass<T>(value: T): Passed<T> {
    return this.walk(value) as Passed<T>
  }

  /**
   * Vouches for the app's own wording, so that a secret Dead King does not take “Dead” off the screen.
   * Whatever the GM typed into it must have passed already.
   */
  worded(text: string): string {
    this.safe.add(fold(text))
    return text
  }

  /** What the players call a character whose name is kept: their alias, or nothing. Null where they know the name. */
  aliasOf(character: Character): string | null {
    return hasSecretName(character)
      ? character.alias.trim()
      : this.names.aliasOf(character.id, character.name)
  }

  private walk(value: unknown): unknown {
    if (typeof value === 'string') return this.text(value)
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) return value.map((each) => this.walk(each))
    if ('type' in value && value.type === 'root') return this.tree(value as NoteTree)
    return Object.fromEntries(
      Object.entries(value).map(([field, each]) => [field, isExempt(field, each) ? each : this.walk(each)]),
    )
  }

  private text(typed: string): string {
    if (!typed || this.safe.has(fold(typed))) return typed
    const node = textNode(plainTextForPlayers(typed, (link) => this.link(link)))
    this.replaceNames([node])
    return node.value
  }

  private tree(typed: NoteTree): NoteTree {
    const open = mapElements(typed, (node) => (isGmText(node) ? [] : node))
    const tree = withLinksAsText(open, (link) => this.link(link))
    this.replaceNames(textNodesOf(tree))
    return tree
  }

  /** A name or an alias is the GM's typing too, and may hold a comment or a link. */
  private link(link: WikiLink): string {
    return plainTextForPlayers(this.wordsOf(link), () => '…')
  }

  private wordsOf(link: WikiLink): string {
    if (link.embed) return ''
    const words = ownWords(link)
    if (words) return words
    const target = targetOf(link, this.campaign)
    if (link.id !== null && link.id !== target?.id) {
      const alias = this.names.aliasOf(link.id)
      if (alias !== null) return alias || NOBODY_KNOWN
      // What has been deleted may have been an encounter or a note of the GM's.
      if (!target) return '…'
    }
    if (!target) return nameIn(link)
    if (target.kind === 'encounter') return 'something'
    if (target.kind === 'note' && !mayBeShown(target))
      return target.category === 'place' ? 'somewhere' : 'something'
    const alias = target.kind === 'character' ? this.aliasOf(target) : null
    if (alias !== null) return alias || NOBODY_KNOWN
    // An alias stays as it was typed, since the name would say whose it is.
    const isAsTyped =
      link.id === target.id || isByAlias(link.label, target) || ownHeadingIn(link.label, target)
    return isAsTyped ? shownName(link, target) : displayName(target)
  }

  /** A name can run over several nodes, as where half of it is bold. Its stand-in goes in the first. */
  private replaceNames(nodes: Text[]): void {
    for (const node of nodes) node.value = node.value.normalize()
    const slips = this.names
      .slipsIn(nodes.map(({ value }) => value).join(''))
      .filter(({ words }) => !this.allowed.has(fold(words)))
    for (const { words, name } of slips) this.kept.set(fold(words), { words, name })
    let offset = 0
    for (const node of nodes) {
      const from = offset
      offset += node.value.length
      const here = slips
        .filter(({ start, end }) => start < offset && end > from)
        .map(({ start, end, alias }) => ({
          start: Math.max(0, start - from),
          end: end - from,
          standIn: start < from ? '' : this.standIn(alias),
        }))
      node.value = replaceSpans(node.value, here, ({ standIn }) => standIn)
    }
  }

  /** An alias is the GM's typing too. */
  private standIn(alias: string): string {
    const text = plainTextForPlayers(alias, () => NOBODY_KNOWN).normalize()
    return replaceSpans(text, this.names.slipsIn(text), () => NOBODY_KNOWN) || NOBODY_KNOWN
  }
}
