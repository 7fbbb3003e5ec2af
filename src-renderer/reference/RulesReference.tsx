import './reference.css'
import { CHAPTERS, type Article } from '@shared/reference/article'
import { articlesFor, searchArticles } from '@shared/reference/articles'
import { changedRules, settingText } from '@shared/reference/settings'
import type { Topic } from '@shared/rules/modifiers'
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { useRecord, useSettings } from '../state/campaign'
import { useView } from '../state/view'
import { Button } from '../ui/Button'
import { TextInput } from '../ui/fields'
import { ArticleView } from './ArticleView'

function Contents({ articles, onOpen }: { articles: Article[]; onOpen: (topic: Topic) => void }): ReactNode {
  return (
    <nav aria-label="Rules contents" className="stack">
      {CHAPTERS.map((chapter) => (
        <div key={chapter} className="stack tight">
          <h3 className="eyebrow">{chapter}</h3>
          <div className="reference-topics">
            {articles
              .filter((article) => article.chapter === chapter)
              .map(({ topic, title }) => (
                <Button key={topic} small onClick={() => onOpen(topic)}>
                  {title}
                </Button>
              ))}
          </div>
        </div>
      ))}
    </nav>
  )
}

interface RulesReferenceProps {
  topic: Topic | undefined
  onTopic: (topic: Topic) => void
  /** Whether the search field does. */
  takesFocus: boolean
}

export default function RulesReference({ topic, onTopic, takesFocus }: RulesReferenceProps): ReactNode {
  const { rules: campaignRules } = useSettings()
  // A fight keeps the settings that it began with, and its numbers link here.
  const encounterId = useView((view) => (view.screen === 'encounters' ? view.encounterId : null))
  const fight = useRecord('encounter', encounterId)?.fight
  const rules = fight && !fight.over ? fight.rules : campaignRules
  const differences = changedRules(rules, campaignRules).map((key) => settingText(key, rules))
  const articles = useMemo(() => articlesFor(rules), [rules])
  const [query, setQuery] = useState('')
  const field = useRef<HTMLInputElement>(null)
  const [queriedAt, setQueriedAt] = useState(topic)
  if (queriedAt !== topic) {
    setQueriedAt(topic)
    setQuery('')
  }
  useEffect(() => void field.current?.scrollIntoView({ block: 'end' }), [topic])
  // Not `autoFocus`: a dialog beneath takes back any focus that moves before the one around this is in place.
  useEffect(() => void (takesFocus && field.current?.focus()), [takesFocus])
  const searching = query.trim() !== ''
  const shown = searching
    ? searchArticles(articles, query)
    : articles.filter((article) => article.topic === topic)
  const open = (next: Topic): void => {
    setQuery('')
    onTopic(next)
    field.current?.focus()
  }
  return (
    <div className="stack">
      <TextInput
        ref={field}
        label="Search the rules"
        placeholder="Search the rules"

        value={query}
        onChange={setQuery}
      />
      <p role="status" className={searching ? 'soft small-print' : 'unseen'}>
        {searching &&
          (shown.length > 0
            ? `${shown.length} found`
            : 'No rule has those words. Try fewer, or pick a topic.')}
        {!searching && shown[0]?.title}
      </p>
      {differences.length > 0 && (
        <p className="callout small-print">
          These are the open fight’s rules, which differ from the campaign’s. {differences.join(' · ')}
        </p>
      )}
      {shown.map((article) => (
        <ArticleView key={article.topic} article={article} />
      ))}
      <Contents articles={articles} onOpen={open} />
    </div>
  )
}
