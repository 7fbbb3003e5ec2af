import { app } from 'electron'
import { runApp } from './run-app'
import { lockDown } from './security'

lockDown()
const printFolder = app.commandLine.getSwitchValue('print-folder')
if (printFolder)
  void import('./print-folder').then(({ printFolderAndQuit }) => printFolderAndQuit(printFolder))
else runApp()
