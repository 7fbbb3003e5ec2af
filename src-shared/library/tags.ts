import { fold } from '../fold'

/** Tags that differ only in case or accents are one tag. */
export function hasTag(tags: readonly string[], tag: string): boolean {
  const wanted = fold(tag)
  return tags.some((each) => fold(each) === wanted)
}

/** Adds each comma-separated tag that is not there yet. The same list comes back if none is new. */
export function withTags(tags: string[], typed: string): string[] {
  return typed.split(',').reduce((list, part) => {
    const tag = part.trim()
    return tag === '' || hasTag(list, tag) ? list : [...list, tag]
  }, tags)
}

export function withoutTag(tags: string[], tag: string): string[] {
  return hasTag(tags, tag) ? tags.filter((each) => fold(each) !== fold(tag)) : tags
}

export interface TagCount {
  name: string
  count: number
}

/** Comma-separated tags, each spelt as it already is where it is in use. */
export function asInUse(typed: string, inUse: readonly TagCount[]): string {
  const respell = (tag: string): string => inUse.find(({ name }) => hasTag([name], tag.trim()))?.name ?? tag
  return typed.split(',').map(respell).join(',')
}

/** The tags in use, the commonest first. */
export function countTags(tagged: readonly { tags: readonly string[] }[]): TagCount[] {
  const counts = new Map<string, TagCount>()
  for (const { tags } of tagged) {
    for (const name of tags) {
      const key = fold(name)
      const known = counts.get(key)
      if (known) known.count++
      else counts.set(key, { name, count: 1 })
    }
  }
  return [...counts.values()].sort((one, other) => other.count - one.count)
}
