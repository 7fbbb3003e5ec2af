import { inColumns } from './columns'
import type { Option, Subcommand } from './command'

const ABOUT_FILE = [
  'FILE is stat-block text, CSV, TSV, an .xlsx workbook, exported JSON, a campaign, or Markdown:',
  'a folder, a zip or one file. - is standard input.',
  'Results go to standard output, warnings to standard error. Bad input ends with exit code 1.',
]

export const APP_OPTIONS: Record<string, Option> = {
  browser: { help: 'Serve the app to a browser, and print its address' },
}

function optionRows(options: Record<string, Option>): string[][] {
  return Object.entries(options).map(([name, { value = '', help }]) => [`--${name} ${value}`, help])
}

export function generalHelp(commands: ReadonlyMap<string, Subcommand>): string {
  const listed = [...commands].flatMap(([name, { usage, summary }]) => [
    `  ${name} ${usage}`,
    `      ${summary}`,
  ])
  const options = {
    ...APP_OPTIONS,
    help: { help: 'Show this; after a command, its options' },
    version: { help: 'Show the version' },
  }
  return [
    'Tarafore GM: a campaign manager for game masters of Tarafore',
    '',
    'Usage: tarafore-gm [CAMPAIGN] [--browser]   opens the app',
    '       tarafore-gm COMMAND FILE [OPTIONS]',
    '',
    'Commands:',
    ...listed,
    '',
    'Options:',
    ...inColumns(optionRows(options), 'left'),
    '',
    ...ABOUT_FILE,
    '',
  ].join('\n')
}

export function commandHelp(name: string, { summary, usage, options, example }: Subcommand): string {
  return [
    `${summary}.`,
    '',
    `Usage: tarafore-gm ${name} ${usage}`,
    '',
    'Options:',
    ...inColumns(optionRows(options), 'left'),
    '',
    `Example: tarafore-gm ${name} ${example}`,
    '',
    ...ABOUT_FILE,
    '',
  ].join('\n')
}
