; The installer's part in making a double click on a project open the editor.

!macro TellExplorerOfFileTypes
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

!macro AddFileType
  WriteRegStr SHCTX "Software\Classes\.arcsketch" "" "ArcSketch.Project"
  WriteRegStr SHCTX "Software\Classes\ArcSketch.Project" "" "ArcSketch project"
  WriteRegStr SHCTX "Software\Classes\ArcSketch.Project\DefaultIcon" "" "$INSTDIR\arcsketch.exe,0"
  WriteRegStr SHCTX "Software\Classes\ArcSketch.Project\shell\open\command" "" '"$INSTDIR\arcsketch.exe" "%1"'
  !insertmacro TellExplorerOfFileTypes
!macroend

!macro RemoveFileType
  DeleteRegKey SHCTX "Software\Classes\.arcsketch"
  DeleteRegKey SHCTX "Software\Classes\ArcSketch.Project"
  !insertmacro TellExplorerOfFileTypes
!macroend
