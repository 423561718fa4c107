; The installer. installer/windows/build defines VERSION, FILES, ICON, PICTURE and OUTPUT.

; A 32-bit installer would do nothing under a Wine that has only 64 bits, and still report success.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
; The dictionary is larger than the program, so that its second copy takes no room.
SetCompressor /SOLID lzma
SetCompressorDictSize 32

Name "Oh Hell"
BrandingText "Oh Hell ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Oh Hell"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Oh Hell"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Oh Hell setup"
VIAddVersionKey /LANG=0 LegalCopyright "The Oh Hell authors, MIT licence"

!define ENTRY_IN_APPS "Software\Microsoft\Windows\CurrentVersion\Uninstall\Oh Hell"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Oh Hell.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(games_stay)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the user's language, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Dutch

LangString welcome ${LANG_ENGLISH} "Oh Hell keeps the score while you play with real cards.$\n$\nIt is installed for you alone, and needs no administrator. Any games that you already have are kept."
LangString welcome ${LANG_GERMAN} "Oh Hell zählt die Punkte, während ihr mit echten Karten spielt.$\n$\nEs wird nur für dich installiert und braucht keinen Administrator. Vorhandene Spiele bleiben erhalten."
LangString welcome ${LANG_SPANISH} "Oh Hell lleva la puntuación mientras jugáis con cartas de verdad.$\n$\nSe instala solo para ti y no necesita administrador. Las partidas que ya tengas se conservan."
LangString welcome ${LANG_FRENCH} "Oh Hell compte les points pendant que vous jouez avec de vraies cartes.$\n$\nIl est installé pour vous seul, sans administrateur. Les parties que vous avez déjà sont conservées."
LangString welcome ${LANG_DUTCH} "Oh Hell houdt de stand bij terwijl jullie met echte kaarten spelen.$\n$\nHet wordt alleen voor jou geïnstalleerd en heeft geen beheerder nodig. Spellen die je al hebt, blijven bewaard."

LangString games_stay ${LANG_ENGLISH} "Oh Hell will be removed. Your games stay on this computer."
LangString games_stay ${LANG_GERMAN} "Oh Hell wird entfernt. Deine Spiele bleiben auf diesem Computer."
LangString games_stay ${LANG_SPANISH} "Se quitará Oh Hell. Tus partidas se quedan en este ordenador."
LangString games_stay ${LANG_FRENCH} "Oh Hell va être supprimé. Vos parties restent sur cet ordinateur."
LangString games_stay ${LANG_DUTCH} "Oh Hell wordt verwijderd. Je spellen blijven op deze computer."

LangString close_first ${LANG_ENGLISH} "Oh Hell is open. Close it, and then try again."
LangString close_first ${LANG_GERMAN} "Oh Hell ist geöffnet. Schließe es und versuche es dann noch einmal."
LangString close_first ${LANG_SPANISH} "Oh Hell está abierto. Ciérralo y vuelve a intentarlo."
LangString close_first ${LANG_FRENCH} "Oh Hell est ouvert. Fermez-le, puis réessayez."
LangString close_first ${LANG_DUTCH} "Oh Hell is geopend. Sluit het en probeer het dan opnieuw."

LangString too_old ${LANG_ENGLISH} "Oh Hell needs Windows 10, version 1903, or later."
LangString too_old ${LANG_GERMAN} "Oh Hell braucht Windows 10, Version 1903, oder neuer."
LangString too_old ${LANG_SPANISH} "Oh Hell necesita Windows 10, versión 1903, o posterior."
LangString too_old ${LANG_FRENCH} "Oh Hell nécessite Windows 10, version 1903, ou plus récent."
LangString too_old ${LANG_DUTCH} "Oh Hell heeft Windows 10, versie 1903, of nieuwer nodig."

; Windows does not let a running program be written. A silent installer would skip the file and report success.
!macro wait_until_closed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(close_first)" /SD IDCANCEL IDCANCEL`
            Abort "$(close_first)"
        ${EndIf}
    ${Loop}
!macroend

Section
    ; Before this build, a program cannot ask for UTF-8.
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_OK|MB_ICONSTOP "$(too_old)" /SD IDOK
        Abort "$(too_old)"
    ${EndIf}
    !insertmacro wait_until_closed "Oh Hell.exe"
    !insertmacro wait_until_closed "ohhell.exe"

    ; An older version may have shipped other libraries.
    RMDir /r "$INSTDIR\licences"
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Oh Hell.lnk" "$INSTDIR\Oh Hell.exe"

    WriteRegStr HKCU "${ENTRY_IN_APPS}" DisplayName "Oh Hell"
    WriteRegStr HKCU "${ENTRY_IN_APPS}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY_IN_APPS}" DisplayIcon "$INSTDIR\Oh Hell.exe"
    WriteRegStr HKCU "${ENTRY_IN_APPS}" Publisher "The Oh Hell authors"
    WriteRegStr HKCU "${ENTRY_IN_APPS}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY_IN_APPS}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY_IN_APPS}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY_IN_APPS}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY_IN_APPS}" NoRepair 1
    ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
    WriteRegDWORD HKCU "${ENTRY_IN_APPS}" EstimatedSize $0
SectionEnd

; Only what was installed is removed, since somebody may keep a history in this folder.
Section Uninstall
    !insertmacro wait_until_closed "Oh Hell.exe"
    !insertmacro wait_until_closed "ohhell.exe"
    Delete "$INSTDIR\Oh Hell.exe"
    Delete "$INSTDIR\ohhell.exe"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\locale"
    RMDir /r "$INSTDIR\fonts"
    RMDir /r "$INSTDIR\licences"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Oh Hell.lnk"
    DeleteRegKey HKCU "${ENTRY_IN_APPS}"
SectionEnd
