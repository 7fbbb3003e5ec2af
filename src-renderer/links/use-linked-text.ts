import { bindLinks, editableBody } from '@shared/notes/binding'
import { campaign, useCampaign } from '../state/campaign'

/** A field of Markdown as the GM edits it, and what to store for what they have typed. */
export function useLinkedText(
  stored: string,
  fromId: string,
): [text: string, toStore: (typed: string) => string] {
  const text = useCampaign((reader) => editableBody(stored, reader))
  return [text, (typed) => bindLinks(typed, campaign, stored, { fromId })]
}
