@echo off
rem Starts `run` on Windows, with the Python on the PATH or else the launcher's.
setlocal
set "FARLANES_PYTHON=python"
python -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if not errorlevel 1 goto start
set "FARLANES_PYTHON=py -3"
py -3 -c "pass" >nul 2>&1
if not errorlevel 1 goto start
echo Farlanes needs Python 3.11 or newer, from https://www.python.org/downloads/ 1>&2
exit /b 1

:start
%FARLANES_PYTHON% "%~dp0run" %*
exit /b %errorlevel%
