#!/usr/bin/env bash
# Tests and builds the game for Windows, on Linux. All that it installs is in build/wine/.
#
#   tools/wine.sh test [pytest arguments]   run the tests
#   tools/wine.sh package                   build the setup program into dist/
#   tools/wine.sh run PROGRAM [arguments]   run a Windows program, such as python or the setup
set -euo pipefail
cd "$(dirname "$0")/.."

work=$PWD/build/wine
# Later versions of PySide6 need an icuuc.dll, which Wine 8 lacks.
# pip chooses dependencies for the system that it runs on, so Windows's own are named.
packages=(PySide6==6.9.3 platformdirs hatchling hypothesis pytest pytest-qt pytest-xdist
  pyinstaller colorama pefile pywin32-ctypes)

export WINEPREFIX=$work/prefix
export WINEPATH="Z:$work/python;Z:$work/python/Library/bin"
export WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml=" # or a new prefix offers to download Mono and Gecko

need() {
  for tool in "$@"; do
    if ! command -v "$tool" >/dev/null; then
      echo "$0 needs $tool: see docs/releasing.md." >&2
      exit 1
    fi
  done
}

# Python under Wine dies if a standard stream is a file, so each is a pipe. Wine's own services
# inherit the pipes, and so this returns a few seconds after the program has ended.
windows() {
  : | PYTHONPATH="Z:$PWD" wine "$@" 2>&1 | cat
}

set_up() {
  need wine
  if [ "$(cat "$work/installed" 2>/dev/null)" = "${packages[*]}" ]; then
    return
  fi
  need micromamba python3 fc-match
  echo "Setting up Wine and a Windows Python in $work" >&2
  rm -rf "$work"
  mkdir -p "$work"
  CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$work/python" \
    --platform win-64 --channel conda-forge python=3.11 pip
  python3 -m pip download --quiet --dest "$work/wheels" \
    --platform win_amd64 --python-version 3.11 --only-binary=:all: "${packages[@]}"
  windows winecfg -v win10
  # The tests take their fonts from this folder, which Wine leaves empty.
  for font in "DejaVu Sans" "DejaVu Sans:bold"; do
    cp "$(fc-match --format '%{file}' "$font")" "$WINEPREFIX/drive_c/windows/Fonts/"
  done
  # Only Windows's own pip makes launchers such as pyside6-lupdate.exe.
  windows python -m ensurepip
  windows python -m pip install --quiet --no-warn-script-location \
    --no-index --find-links "Z:$work/wheels" "${packages[@]}"
  echo "${packages[*]}" >"$work/installed"
}

case ${1:-} in
  test)
    set_up
    windows python -m pytest -n auto --maxprocesses 8 --dist worksteal "${@:2}"
    ;;
  package)
    need makensis python3
    set_up
    windows python packaging/build.py --only bundle
    # wine64 cannot run NSIS's usual 32-bit setup.
    PYTHONPATH=packaging python3 -c \
      'from windows_setup import build_setup; print("Built", build_setup("-XTarget amd64-unicode"))'
    ;;
  run)
    set_up
    windows "${@:2}"
    ;;
  *)
    echo "Usage: $0 test [pytest arguments] | package | run PROGRAM [arguments]" >&2
    exit 2
    ;;
esac
