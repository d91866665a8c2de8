; Installs for one user, so no administrator is needed. windows_setup.py gives the capitalised values.
; The player's record is in $LOCALAPPDATA\bagels-game, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\bagels-game.exe"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\bagels-game"

Name "Bagels"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Bagels"
InstallDirRegKey HKCU "${APPS_KEY}" "InstallLocation"
BrandingText "Bagels ${VERSION}"

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 "Comments" "${SUMMARY}"
VIAddVersionKey /LANG=0 "CompanyName" "${AUTHORS}"
VIAddVersionKey /LANG=0 "FileDescription" "Bagels Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "${COPYRIGHT}"
VIAddVersionKey /LANG=0 "ProductName" "Bagels"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include /CHARSET=UTF8 "${LANGUAGES}"

; A running program cannot be deleted, so an open game stops this before anything has changed.
!macro RemoveProgram
  ${DoWhile} ${FileExists} "${PROGRAM}"
    Delete "${PROGRAM}"
    ${If} ${FileExists} "${PROGRAM}"
    ${AndIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
!macroend

Section "Bagels"
  SectionIn RO
  !insertmacro RemoveProgram ; or an older version's libraries would stay among the new
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Bagels.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${APPS_KEY}" "DisplayName" "Bagels"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayIcon" "${PROGRAM}"
  WriteRegStr HKCU "${APPS_KEY}" "Comments" "${SUMMARY}"
  WriteRegStr HKCU "${APPS_KEY}" "Publisher" "${AUTHORS}"
  WriteRegStr HKCU "${APPS_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APPS_KEY}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${APPS_KEY}" "EstimatedSize" $0
SectionEnd

Section /o "$(Shortcut)"
  CreateShortcut "$DESKTOP\Bagels.lnk" "${PROGRAM}"
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Bagels.lnk"
  Delete "$DESKTOP\Bagels.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR" ; only if it is empty
  DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
