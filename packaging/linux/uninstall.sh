#!/bin/sh
# Removes what install.sh added. Your mazes and settings stay.
set -eu

data=${XDG_DATA_HOME:-$HOME/.local/share}
folder=$HOME/.local/opt/mazeapp
link=$HOME/.local/bin/mazeapp

if [ "$(readlink "$link")" = "$folder/mazeapp" ]; then
    rm "$link"
fi
rm -f "$data/applications/mazeapp.desktop" "$data/mime/packages/mazeapp.xml" \
    "$data"/icons/hicolor/*/apps/mazeapp.png "$data/icons/hicolor/scalable/apps/mazeapp.svg"
rm -rf "$folder"

update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true

echo "Maze Studio has been removed."
