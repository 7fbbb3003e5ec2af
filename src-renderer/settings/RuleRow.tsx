import { distanceName } from '@shared/reference/names'
import { boundsOf, resetRule, RULE_SETTINGS, valueName, type RuleKey } from '@shared/reference/settings'
import { DEFAULT_RULES, RANGES, type HouseRules } from '@shared/rules/house-rules'
import { RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { changeSettings } from '../state/settings'
import { Button } from '../ui/Button'
import { Field, NumberInput, Select } from '../ui/fields'
import { RuleLink } from '../ui/Sum'
import { SettingRow } from './SettingRow'

interface RuleProps {
  rule: RuleKey
  rules: HouseRules
}

function RuleControl({ rule, rules }: RuleProps): ReactNode {
  const { label, options = [] } = RULE_SETTINGS[rule]
  const value = rules[rule]
  const set = (next: HouseRules[RuleKey], merge?: string): void =>
    changeSettings(`change “${label}”`, { rules: { ...rules, [rule]: next } }, merge)
  switch (typeof value) {
    case 'number':
      return (
        <NumberInput
          label={label}
          value={value}
          {...boundsOf(rule, rules)}
          onChange={(next) => set(next, rule)}
        />
      )
    case 'string':
      return (
        <Select<string>
          label={label}
          value={value}
          options={options}
          onChange={(next) => set(next as typeof value)}
        />
      )
    case 'boolean':
      return (
        <label className="check setting-switch">
          <input type="checkbox" aria-label={label} checked={value} onChange={() => set(!value)} />
          <span aria-hidden>{value ? 'On' : 'Off'}</span>
        </label>
      )
    default:
      return (
        <div className="row wrap">
          {RANGES.map((range) => (
            <Field key={range} label={distanceName(range)}>
              <NumberInput
                label={`${distanceName(range)} difficulty`}
                value={value[range]}
                onChange={(next) => set({ ...value, [range]: next }, `${rule}-${range}`)}
              />
            </Field>
          ))}
        </div>
      )
  }
}

export function RuleRow({ rule, rules, changed }: RuleProps & { changed: boolean }): ReactNode {
  const { label, explains, topic } = RULE_SETTINGS[rule]
  const marker = (
    <>
      <span className="chip accent-tone">Changed</span>
      <Button
        small
        look="quiet"
        icon={RotateCcw}
        onClick={() => changeSettings(`reset “${label}”`, { rules: resetRule(rule, rules) })}
      >
        Reset <span className="unseen">{label}</span> to {valueName(rule, DEFAULT_RULES)}
      </Button>
    </>
  )
  return (
    <SettingRow
      rule={rule}
      name={<RuleLink topic={topic}>{label}</RuleLink>}
      explains={explains}
      changed={changed && marker}
    >
      <RuleControl rule={rule} rules={rules} />
    </SettingRow>
  )
}
