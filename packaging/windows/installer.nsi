# Installs Apsis for the user who runs it, which needs no administrator. make_packages.cmake defines VERSION, COPYRIGHT, ICON, TREE,
# REMOVALS and INSTALLER.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include FileFunc.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Apsis"
!define JSON_VERBS "${CLASSES}\SystemFileAssociations\.json\shell"
!define EDITOR "$INSTDIR\bin\apsis-editor.exe"
!define PLAYER "$INSTDIR\bin\apsis-play.exe"
!define SHORTCUTS "$SMPROGRAMS\Apsis"

Name "Apsis"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Apsis"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Apsis ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Apsis"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Apsis installer"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_SMALLDESC
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes what the installer put here. Your projects, preferences and progress stay."
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

# A program that is running can be neither replaced nor removed, so nothing is touched until it has been closed.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\bin\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${program} is in use. Close it, and try again." /SD IDCANCEL IDCANCEL`
            Abort "${program} is in use."
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilAllAreClosed
    !insertmacro WaitUntilClosed apsis-editor.exe
    !insertmacro WaitUntilClosed apsis-play.exe
    !insertmacro WaitUntilClosed apsis.exe
    !insertmacro WaitUntilClosed apsis_c.dll
!macroend

# Our files end in .json, and the maps that we import are other editors' own. So Apsis is offered for these, and takes none over.
!macro ForEachExtension action
    !insertmacro ${action} .json
    !insertmacro ${action} .tmx
    !insertmacro ${action} .tmj
    !insertmacro ${action} .world
    !insertmacro ${action} .ldtk
!macroend

!macro Offer extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" Apsis.File ""
!macroend

# Without /ifnovalues, a key that holds only other programs' values would count as empty.
!macro DeleteIfEmpty key
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${key}"
!macroend

!macro Withdraw extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" Apsis.File
    !insertmacro DeleteIfEmpty "${CLASSES}\${extension}\OpenWithProgids"
    !insertmacro DeleteIfEmpty "${CLASSES}\${extension}"
!macroend

# A line in the menu of those .json files whose names match. In Explorer's queries, ~> means "ends with".
!define ENDS "System.FileName:~>"
!define PLAYABLE '${ENDS}".level.json" OR ${ENDS}".world.json" OR System.FileName:="apsis.project.json" OR System.FileName:="bundle.json"'
!define EDITABLE '${PLAYABLE} OR ${ENDS}".prefab.json" OR ${ENDS}".replay.json" OR ${ENDS}".art.json" OR ${ENDS}".playtest.json"'
!macro AddVerb name label program files
    WriteRegStr HKCU "${JSON_VERBS}\${name}" "" "${label}"
    WriteRegStr HKCU "${JSON_VERBS}\${name}" Icon '"${program}"'
    WriteRegStr HKCU "${JSON_VERBS}\${name}" AppliesTo '${files}'
    WriteRegStr HKCU "${JSON_VERBS}\${name}\command" "" '"${program}" "%1"'
!macroend

!macro TellExplorer
    !define /redef SHCNE_ASSOCCHANGED 0x08000000
    System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Section "Apsis" programs
    SectionIn RO
    !insertmacro WaitUntilAllAreClosed
    # An earlier version goes first, wherever it is, since only it knows its files. With _?= it can be waited for.
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        ExecWait '"$1\uninstall.exe" /S _?=$1' $2
        ${If} $2 != 0
            Abort "The Apsis in $1 could not be removed. Close it, and try again."
        ${EndIf}
        Delete "$1\uninstall.exe"
        RMDir "$1"
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Apsis"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Apsis authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize ${programs} $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
    # The shortcuts, and the editor if it is started from here, begin in this folder.
    SetOutPath "$DOCUMENTS"
SectionEnd

Section "Start menu entries" start_menu
    CreateDirectory "${SHORTCUTS}"
    CreateShortcut "${SHORTCUTS}\Apsis.lnk" "${EDITOR}"
    CreateShortcut "${SHORTCUTS}\Apsis Campaign.lnk" "${PLAYER}"
    CreateShortcut "${SHORTCUTS}\Apsis Command Prompt.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR\bin;%PATH%"'
    CreateShortcut "${SHORTCUTS}\Apsis Manual.lnk" "$INSTDIR\share\doc\apsis\docs"
SectionEnd

Section "Open files from Explorer" associations
    WriteRegStr HKCU "${CLASSES}\Apsis.File\DefaultIcon" "" '"${EDITOR}",0'
    WriteRegStr HKCU "${CLASSES}\Apsis.File\shell\open\command" "" '"${EDITOR}" "%1"'
    !insertmacro ForEachExtension Offer
    !insertmacro AddVerb Apsis.Edit "Edit in Apsis" "${EDITOR}" '${EDITABLE}'
    !insertmacro AddVerb Apsis.Play "Play in Apsis" "${PLAYER}" '${PLAYABLE}'
    !insertmacro TellExplorer
SectionEnd

!insertmacro MUI_FUNCTION_DESCRIPTION_BEGIN
    !insertmacro MUI_DESCRIPTION_TEXT ${programs} "The editor, the game, the apsis command, the C library, the samples and the manual."
    !insertmacro MUI_DESCRIPTION_TEXT ${start_menu} "The editor, the campaign, the manual, and a command prompt that knows apsis."
    !insertmacro MUI_DESCRIPTION_TEXT ${associations} "Adds Apsis to the menus of its files. A double click still opens what it did."
!insertmacro MUI_FUNCTION_DESCRIPTION_END

Section Uninstall
    !insertmacro WaitUntilAllAreClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    Delete "${SHORTCUTS}\Apsis.lnk"
    Delete "${SHORTCUTS}\Apsis Campaign.lnk"
    Delete "${SHORTCUTS}\Apsis Command Prompt.lnk"
    Delete "${SHORTCUTS}\Apsis Manual.lnk"
    RMDir "${SHORTCUTS}"

    !insertmacro ForEachExtension Withdraw
    DeleteRegKey HKCU "${CLASSES}\Apsis.File"
    DeleteRegKey HKCU "${JSON_VERBS}\Apsis.Edit"
    DeleteRegKey HKCU "${JSON_VERBS}\Apsis.Play"
    !insertmacro DeleteIfEmpty "${JSON_VERBS}"
    !insertmacro DeleteIfEmpty "${CLASSES}\SystemFileAssociations\.json"
    !insertmacro DeleteIfEmpty "${CLASSES}\SystemFileAssociations"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorer
SectionEnd
