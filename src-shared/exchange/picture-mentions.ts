import { keyOf } from '../notes/links'

/** The last part of a picture's name, in `![[x.png]]`, `](Maps/x.png)` or `src="x.png"`. */
const FILE_NAME =
  /(?<=(?:\[\[|\]\(<?|\bsrc=["'])(?:[^\n[\]|<>":]{0,1000}\/)?)[^\n[\]|<>"/]{1,255}?\.(?:png|jpe?g|webp|avif|gif|svg)(?=[\s\]|#?)>"'\\])/gi

const withSpaces = (typed: string): string => typed.replaceAll('%20', ' ')

/** A text that calls some pictures by other names. `renamed` goes from the `keyOf` a file's name to its new one. */
export function withPicturesRenamed(text: string, renamed: ReadonlyMap<string, string>): string {
  if (renamed.size === 0) return text
  return text.replace(FILE_NAME, (typed) => {
    const name = renamed.get(keyOf(withSpaces(typed)))
    if (name === undefined) return typed
    return typed.includes('%20') ? name.replaceAll(' ', '%20') : name
  })
}
