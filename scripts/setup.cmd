@echo off
rem Makes .venv with Python and Pango from conda-forge, and the locked versions. With "dev" it adds what the tests need.
rem All that it fetches stays in this folder. Once done, it returns at once.
setlocal
cd /d "%~dp0.."
if not defined MICROMAMBA_RELEASES set "MICROMAMBA_RELEASES=https://github.com/mamba-org/micromamba-releases/releases/download"
set "version=2.9.0-0"
set "checksum=a6d804394b2418991c4e29562853eaace2f2ce9d9da661a98e74e02e8dbb44b0"
set "package=."
if "%~1"=="dev" set "package=.[dev]"
set "stamp=.venv\ready-%~1"

if exist .venv\has-python-and-pango goto packages
echo Fetching Python and Pango; this happens once. 1>&2
set "mamba=micromamba"
call micromamba --version >nul 2>&1
if not errorlevel 1 goto create
set "mamba=.micromamba\micromamba.exe"
if exist %mamba% goto try
if not exist .micromamba mkdir .micromamba
call curl --fail --silent --show-error --location --output .micromamba\download "%MICROMAMBA_RELEASES%/%version%/micromamba-win-64"
if not "%errorlevel%"=="0" goto failed
certutil -hashfile .micromamba\download SHA256 | findstr /i /c:"%checksum%" >nul
if not "%errorlevel%"=="0" goto differs
move /y .micromamba\download %mamba% >nul

:try
%mamba% --version >nul 2>&1
if "%errorlevel%"=="0" goto create
echo micromamba does not start. It needs Microsoft's Visual C++ Redistributable; see docs\install.md. 1>&2
exit /b 1

:create
if exist .venv rmdir /s /q .venv
call %mamba% create --yes --quiet --root-prefix "%cd%\.micromamba" --prefix "%cd%\.venv" --override-channels --channel conda-forge "python=3.13" pip pango 1>&2
if not "%errorlevel%"=="0" goto failed
type nul >.venv\has-python-and-pango

:packages
rem The stamp is a copy of the two files that say what to install.
.venv\python.exe -I -S -c "import pathlib, sys; *now, stamp = map(pathlib.Path, sys.argv[1:]); sys.exit(not stamp.exists() or stamp.read_bytes() != b''.join(map(pathlib.Path.read_bytes, now)))" pyproject.toml constraints.txt %stamp%
if "%errorlevel%"=="0" exit /b 0
echo Setting up .venv; this happens once. 1>&2
.venv\python.exe -m pip install --quiet --disable-pip-version-check --no-warn-script-location -c constraints.txt -e "%package%" 1>&2
if not "%errorlevel%"=="0" goto failed
.venv\python.exe -m compileall -q generator punchboard rules_engine 1>&2
copy /y /b pyproject.toml+constraints.txt %stamp% >nul
exit /b 0

:differs
del .micromamba\download
echo The download is not micromamba %version%: its checksum differs. Try again, or install micromamba yourself. 1>&2
exit /b 1

:failed
echo The set-up failed. Check your connection, and run the command again. 1>&2
exit /b 1
