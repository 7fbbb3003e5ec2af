import { frontMatterOf } from '@shared/notes/front-matter'
import { propertiesOf } from '@shared/notes/properties'
import { Fragment, type ReactNode } from 'react'
import LinkedText from '../links/LinkedText'

/** Front matter, but for what the page has controls of its own for. */
export default function Properties({ text: source, fromId }: { text: string; fromId: string }): ReactNode {
  const properties = propertiesOf(source)
  if (!properties) {
    return (
      <div className="callout mystic-tone small-print">
        <p>This front matter is not a list of properties. The players never get it.</p>
        <p className="note-raw">
          <LinkedText text={frontMatterOf(source)?.yaml ?? ''} fromId={fromId} />
        </p>
      </div>
    )
  }
  if (properties.length === 0) return null
  return (
    <table className="note-properties" aria-label="Properties">
      <tbody>
        {properties.map(({ name, values }, row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            <td>
              {values.map((text, place) => (
                <Fragment key={place}>
                  {place > 0 && ', '}
                  <LinkedText text={text} fromId={fromId} />
                </Fragment>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
