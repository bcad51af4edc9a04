#!/bin/sh
# Installs Maze Studio for this user. It needs no root, and uninstall.sh undoes it.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
folder=$HOME/.local/opt/mazeapp
link=$HOME/.local/bin/mazeapp

mkdir -p "$HOME/.local/opt" "$HOME/.local/bin" "$data"
# Copied beside the old version first, so that a full disk leaves that one working.
rm -rf "$folder.new"
cp -RP "$here" "$folder.new"
rm -rf "$folder"
mv "$folder.new" "$folder"
cd "$folder"
cp -R share/. "$data"

if [ -e "$link" ] && [ "$(readlink "$link")" != "$folder/mazeapp" ]; then
    echo "$link is another copy, so it was left. This one is $folder/mazeapp." >&2
else
    ln -sf "$folder/mazeapp" "$link"
fi

# A menu may not have ~/.local/bin on its PATH. The escapes are those of a quoted Exec argument.
quoted=$(printf '%s' "$folder/mazeapp" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' share/applications/mazeapp.desktop
    printf 'Exec="%s" %%f\n' "$quoted"
} >"$data/applications/mazeapp.desktop"

# A desktop that lacks one of these has no such cache to bring up to date.
update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true
touch "$data/icons/hicolor"

echo "Maze Studio is in your applications menu. To remove it, run $folder/uninstall.sh"
