import { app } from 'electron'
import { printFolderAndQuit } from './print-folder'
import { runApp } from './run-app'
import { lockDown } from './security'

lockDown()
const printFolder = app.commandLine.getSwitchValue('print-folder')
if (printFolder) void printFolderAndQuit(printFolder)
else runApp()
