import { stat } from 'node:fs/promises'
import { cite } from '@shared/notation/misread'
import { version } from '../../package.json'
import { messageOf } from '../answer'
import { BadInput, Words, type Output, type Subcommand } from './command'
import { convert } from './convert'
import { APP_OPTIONS, commandHelp, generalHelp } from './help'
import { links } from './links'
import { odds } from './odds'
import { pdf } from './print-sheets'
import { progressLine } from './progress-line'
import { rehearse } from './rehearse'

const COMMANDS = new Map<string, Subcommand>(Object.entries({ convert, pdf, odds, rehearse, links }))

const just = (result: string): Output => ({ result, warnings: [] })

async function launch(args: string[]): Promise<Output> {
  const [first = ''] = args
  const found = async (path: string): Promise<boolean> => !!(await stat(path).catch(() => null))?.isFile()
  const unknown = (word: string): BadInput =>
    new BadInput(
      `${cite(word)} is neither a campaign file nor a command (${[...COMMANDS.keys()].join(', ')}).`,
    )
  if (args.length > 0 && !first.startsWith('-') && !(await found(first))) throw unknown(first)

  const words = new Words(args, APP_OPTIONS)
  const campaign = words.files.length > 0 ? words.file : null
  if (campaign !== null && !(await found(campaign))) throw unknown(campaign)
  const { openApp } = await import('./open-app')
  await openApp({ campaign, browser: words.has('browser') })
  return just('')
}

async function run(args: string[]): Promise<Output> {
  const asked = (...flags: string[]): boolean => args.some((word) => flags.includes(word))
  const [first = '', ...rest] = args
  const name = first === 'help' ? (rest[0] ?? '') : first
  const command = COMMANDS.get(name)
  if (first === 'help' || asked('--help', '-h'))
    return just(command ? commandHelp(name, command) : generalHelp(COMMANDS))
  if (asked('--version', '-v', '-V')) return just(`${version}\n`)
  return command ? command.run(new Words(rest, command.options)) : launch(args)
}

function fail(error: unknown): void {
  process.stderr.write(`tarafore-gm: ${messageOf(error)}\n`)
  // `process.exit` would cut off output that a pipe has not yet taken.
  process.exitCode = 1
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error))

run(process.argv.slice(2))
  .finally(() => progressLine.clear())
  .then(({ result, warnings }) => {
    for (const warning of warnings) process.stderr.write(`Warning: ${warning}\n`)
    if (result.length > 0) process.stdout.write(result)
  }, fail)
