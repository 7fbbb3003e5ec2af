import type { ReactNode } from 'react'

interface SettingRowProps {
  rule?: string
  name: ReactNode
  explains: string
  /** Shown beside the name of a setting that is not at its default. */
  changed?: ReactNode
  children: ReactNode
}

export function SettingRow({ rule, name, explains, changed, children }: SettingRowProps): ReactNode {
  return (
    <li className={changed ? 'setting changed' : 'setting'} data-rule={rule}>
      <div className="setting-words">
        <div className="row wrap">
          <strong>{name}</strong>
          {changed}
        </div>
        <p className="soft small-print">{explains}</p>
      </div>
      {children}
    </li>
  )
}
