import { GM_TEXT } from './tree'

export const CALLOUT = /^\[!([^\]\n]*)\][+-]?[ \t]*/

/** The class of a callout that is to be read out at the table. */
export const READ_ALOUD = 'read-aloud'

const SECRET_LABEL = /^(?:[gd] ?m(?: s)? ?)?(?:secrets?|spoilers?|[gd] ?m)(?: ?only)?\b/
const READ_ALOUD_LABEL = /^(?:read ?(?:aloud|out)|read$|aloud|boxed|box text|narration)/

/** A callout's type and its title, in lower case and with only their letters. */
function labelsOf(line: string): string[] {
  const [marker = '', type = ''] = CALLOUT.exec(line) ?? []
  const labels = marker ? [type, line.slice(marker.length).replace(/<[^<>]*>/g, '')] : []
  return labels.map((label) =>
    label
      .toLowerCase()
      .replace(/\P{L}+/gu, ' ')
      .trim(),
  )
}

/** For a line such as `[!note]- GM only`. A title that only begins so, as “Secret: the seal” does, counts too. */
export const opensSecretCallout = (line: string): boolean =>
  labelsOf(line).some((label) => SECRET_LABEL.test(label))

/** The classes of a quotation that opens with this line: none, unless it is a callout. */
export function calloutClasses(line: string): string[] {
  if (!CALLOUT.test(line)) return []
  if (opensSecretCallout(line)) return ['aside', GM_TEXT]
  return labelsOf(line).some((label) => READ_ALOUD_LABEL.test(label)) ? ['aside', READ_ALOUD] : ['aside']
}
