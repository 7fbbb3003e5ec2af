import js from '@eslint/js'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import tseslint from 'typescript-eslint'
import { FLOOR_ZONES } from './build/floors.mjs'

const MAIN = { regex: 'src-main/', message: 'Only the main process imports src-main.' }
const RENDERER = { regex: 'src-renderer/', message: 'Only the renderer imports src-renderer.' }
const NODE = { regex: '^node:', message: 'Node belongs to src-main.' }
const ELECTRON = { regex: '^electron(/|$)', message: 'Electron belongs to src-main/electron.' }
const RAW_IPC = {
  regex: '^electron(/|$)',
  importNames: ['ipcMain', 'ipcRenderer'],
  message: 'Use the contract in src-shared/ipc/contract.ts.',
}

/** Papa Parse's types bring in Node's, so the compiler does not catch these. */
const NODE_GLOBALS = ['Buffer', 'process', 'require', 'global', '__dirname', 'setImmediate']

const DIRENT = {
  selector: "Property[key.name='withFileTypes'], Identifier[name=/^opendir(Sync)?$/]",
  message: 'In OneDrive or Dropbox on Windows, a Dirent calls files and folders links. Ask lstat.',
}

const KEYS_THAT_FAIL_ON_A_MAC = [
  {
    selector:
      'Literal[value=/\\b(Control|Meta)\\+|^(Control|Meta)$/], TemplateElement[value.raw=/\\b(Control|Meta)\\+/]',
    message: 'Use ControlOrMeta.',
  },
  {
    selector: 'Literal[value=/^(ContextMenu|Shift\\+F10)$/]',
    message: 'Use pressMenuKey, in support/keys.ts.',
  },
  {
    selector:
      "CallExpression[callee.property.name='press'][callee.object.property.name!='keyboard'] > Literal[value=/^(Home|End)$/]",
    message: 'In a text field, use LINE_START or LINE_END, in support/keys.ts. In a list, use page.keyboard.',
  },
]

const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: { globals: { process: false, console: false, URL: false } },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { globals: { __dirname: false, require: false } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { rules: { 'no-restricted-syntax': ['error', DIRENT] } },
  {
    files: ['tests/e2e/**'],
    ignores: ['tests/e2e/support/keys.ts'],
    rules: { 'no-restricted-syntax': ['error', DIRENT, ...KEYS_THAT_FAIL_ON_A_MAC] },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src-*/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    plugins: { 'import-x': importX },
    languageOptions: { parserOptions: { projectService: true } },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })],
    },
    rules: {
      eqeqeq: 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: FLOOR_ZONES }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src-renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: { 'no-restricted-globals': ['error', ...NODE_GLOBALS] },
  },
  {
    files: ['src-shared/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Pass the time in.' }, ...NODE_GLOBALS],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Dice are data.' },
      ],
    },
  },
  forbid(['src-shared/**'], MAIN, RENDERER, NODE, ELECTRON),

  forbid(['src-renderer/**'], MAIN, NODE, ELECTRON),
  forbid(['src-main/**'], RENDERER, ELECTRON),
  forbid(['src-main/electron/**'], RENDERER, RAW_IPC),
  forbid(['src-main/electron/{ipc,preload,player-preload}.ts'], RENDERER),
)
