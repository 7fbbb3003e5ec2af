export { TextInput as EntryInput } from './fields'
