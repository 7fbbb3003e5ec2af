import type { Article, Block } from '@shared/reference/article'
import type { ReactNode } from 'react'

function BlockView({ block }: { block: Block }): ReactNode {
  const mark = block.house && <span className="chip accent-tone">House rule</span>
  if ('text' in block) {
    return (
      <p>
        {mark} {block.text}
      </p>
    )
  }
  return (
    <table className="table">
      {mark && <caption>{mark}</caption>}
      <thead>
        <tr>
          {block.head.map((cell, index) => (
            <th key={index} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {block.rows.map((row, line) => (
          <tr key={line}>
            {row.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function ArticleView({ article }: { article: Article }): ReactNode {
  return (
    <article className="reference-article" aria-label={article.title}>
      <h3>{article.title}</h3>
      {article.body.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </article>
  )
}
