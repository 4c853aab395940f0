; Inno Setup 6 makes a Windows installer from the built folder with this. It is untried.
;   iscc /DVersion=0.1.0 tools\packaging\hexsight.iss

[Setup]
AppName=Hexsight
AppVersion={#Version}
SourceDir=..\..
OutputDir=dist
OutputBaseFilename=hexsight-{#Version}-setup
LicenseFile=LICENSE
DefaultDirName={autopf}\Hexsight
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
UninstallDisplayIcon={app}\hexsight-window.exe

[InstallDelete]
; An older version's libraries must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "dist\hexsight\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Hexsight"; Filename: "{app}\hexsight-window.exe"

[Registry]
; Other programs use these endings too, so Hexsight only joins their "Open with" lists.
Root: HKA; Subkey: "Software\Classes\Hexsight.Map"; ValueType: string; ValueData: "Heroscape map"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Hexsight.Map\shell\open\command"; ValueType: string; ValueData: """{app}\hexsight-window.exe"" open ""%1"""
Root: HKA; Subkey: "Software\Classes\.yaml\OpenWithProgids"; ValueType: string; ValueName: "Hexsight.Map"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.hsc\OpenWithProgids"; ValueType: string; ValueName: "Hexsight.Map"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.json\OpenWithProgids"; ValueType: string; ValueName: "Hexsight.Map"; Flags: uninsdeletevalue
