import { CHAPTERS, type Block as RuleBlock } from '@shared/reference/article'
import { articlesFor, changedBeyondBriefs } from '@shared/reference/articles'
import { settingText } from '@shared/reference/settings'
import type { ReactNode } from 'react'
import { Block, Masthead, useDocument } from './parts'

const HOUSE_MARK = '*'

function Brief({ block }: { block: RuleBlock }): ReactNode {
  if ('text' in block) return ` ${block.text}${block.house ? HOUSE_MARK : ''}`
  return (
    <table className="ledger">
      <thead>
        <tr>
          {block.head.map((heading, column) => (
            <th key={column}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {block.rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** The brief form of every article, under the campaign's house rules. */
export function Reference(): ReactNode {
  const { rules } = useDocument()
  const articles = articlesFor(rules)
  const others = changedBeyondBriefs(rules).map((key) => settingText(key, rules))
  return (
    <div className="reference">
      <Masthead kind="Rules reference" title="Tarafore at the table" />
      <div className="chapters">
        {CHAPTERS.map((name) => (
          <Block key={name} title={name}>
            {articles
              .filter(({ chapter }) => chapter === name)
              .map(({ topic, title, brief }) => (
                <div key={topic} className="brief">
                  <h3>
                    {title}
                    {brief.some((block) => 'rows' in block && block.house) && HOUSE_MARK}
                  </h3>
                  {brief.map((block, index) => (
                    <Brief key={index} block={block} />
                  ))}
                </div>
              ))}
          </Block>
        ))}
      </div>
      {others.length > 0 && (
        <div className="brief also-changed">
          <h3>Also changed in this campaign{HOUSE_MARK}</h3> {others.join(' · ')}
        </div>
      )}
      <p className="hint">
        {HOUSE_MARK} A house rule, as this campaign has it. Tarafore is Tim Dedeaux’s game; this summary is
        unofficial.
      </p>
    </div>
  )
}
