import './settings.css'
import { CHAPTERS } from '@shared/reference/article'
import { articlesFor } from '@shared/reference/articles'
import { FIXED_RULINGS } from '@shared/reference/rulings'
import { changedRules, RULE_KEYS, RULE_SETTINGS } from '@shared/reference/settings'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { displayName } from '@shared/rules/sheet'
import { RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { useRecords, useSettings } from '../state/campaign'
import { useRestingFocus } from '../state/resting-focus'
import { changeSettings } from '../state/settings'
import { Button } from '../ui/Button'
import { RuleLink } from '../ui/Sum'
import { GeneralSettings } from './GeneralSettings'
import { RuleRow } from './RuleRow'
import { useSoughtRule } from './sought-rule'

const ARTICLES = new Map(articlesFor(DEFAULT_RULES).map((article) => [article.topic, article]))
const GROUPS = CHAPTERS.map((chapter) => ({
  chapter,
  keys: RULE_KEYS.filter((key) => ARTICLES.get(RULE_SETTINGS[key].topic)?.chapter === chapter),
}))

const anchorOf = (title: string): string => `settings-${title.replaceAll(' ', '-')}`

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack tight">
      <h3 id={anchorOf(title)} className="eyebrow" tabIndex={-1}>
        {title}
      </h3>
      <ul className="card plain-list settings-group">{children}</ul>
    </section>
  )
}

function Jump({ title, changes = 0 }: { title: string; changes?: number }): ReactNode {
  const jump = (): void => {
    const heading = document.getElementById(anchorOf(title))
    heading?.scrollIntoView()
    heading?.focus()
  }
  return (
    <button type="button" className="list-item" onClick={jump}>
      <span className="grow">{title}</span>
      {changes > 0 && <span className="chip accent-tone">{changes} changed</span>}
    </button>
  )
}

function RunningFights(): ReactNode {
  const running = useRecords('encounter').filter(({ fight }) => fight && !fight.over)
  return (
    <p className={running.length > 0 ? 'callout warn-tone' : 'soft'}>
      A running fight keeps the settings it started with.
      {running.length > 0 && ` Changes will not reach ${running.map(displayName).join(', ')}.`}
    </p>
  )
}

export default function SettingsScreen(): ReactNode {
  useRestingFocus()
  useSoughtRule()
  const { rules } = useSettings()
  const changed = changedRules(rules)
  return (
    <div className="split">
      <nav className="split-list settings-nav" aria-label="Settings">
        <Jump title="Campaign" />
        {GROUPS.map(({ chapter, keys }) => (
          <Jump key={chapter} title={chapter} changes={keys.filter((key) => changed.includes(key)).length} />
        ))}
        <Jump title="Other rulings" />
      </nav>
      <div className="page" tabIndex={-1} data-rest>
        <div className="settings">
          <h2>Settings</h2>
          <Group title="Campaign">
            <GeneralSettings />
          </Group>
          <div className="stack tight">
            <div className="row wrap">
              <h2 className="grow">House rules</h2>
              <Button
                icon={RotateCcw}
                disabled={changed.length === 0}
                onClick={() => changeSettings('reset the house rules', { rules: DEFAULT_RULES })}
              >
                Reset all
              </Button>
            </div>
            <p className="soft">
              Where the game’s authors offer a choice or say nothing, these are the rulings in use.
            </p>
            <RunningFights />
          </div>
          {GROUPS.map(({ chapter, keys }) => (
            <Group key={chapter} title={chapter}>
              {keys.map((key) => (
                <RuleRow key={key} rule={key} rules={rules} changed={changed.includes(key)} />
              ))}
            </Group>
          ))}
          <Group title="Other rulings">
            <li className="setting soft">
              These have no setting. Overrule them in play where your table differs.
            </li>
            {FIXED_RULINGS.map(([topic, text]) => (
              <li key={topic} className="setting">
                <p>
                  <strong>
                    <RuleLink topic={topic}>{ARTICLES.get(topic)?.title}</RuleLink>
                  </strong>
                  . {text}
                </p>
              </li>
            ))}
          </Group>
        </div>
      </div>
    </div>
  )
}
