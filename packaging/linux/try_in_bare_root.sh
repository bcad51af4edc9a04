#!/bin/bash
# Proves that the Linux archive runs on a Debian with no Python and only what any desktop has.
#
#   try_in_bare_root.sh ARCHIVE [ROOT]
#
# Needs root, debootstrap, xvfb and xdotool. A ROOT that is named is kept, and used again.
set -euo pipefail

archive=$(realpath "$1")
suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) # no older than the build's glibc
desktop=libegl1,libgl1,libx11-xcb1,libfontconfig1,libglib2.0-0,libdbus-1-3,fonts-dejavu-core
desktop+=,libxcb-render0,xkb-data

if [ -z "${BARE_ROOT_HAS_DISPLAY:-}" ]; then
    BARE_ROOT_HAS_DISPLAY=1 exec xvfb-run --auto-servernum --server-num=62 "$0" "$@"
fi

scratch=$(mktemp -d)
window=
trap '[ -z "$window" ] || kill "$window" 2>/dev/null; rm -rf --one-file-system "$scratch"' EXIT
root=${2:-$scratch/root}
if [ ! -e "$root/.ready" ]; then
    echo "Making a root of $suite."
    debootstrap --variant=minbase --include="$desktop" "$suite" "$root" >"$scratch/log" ||
        { tail "$scratch/log"; exit 1; }
    touch "$root/.ready"
fi
if find "$root/usr/bin" "$root/usr/lib" -name 'python*' -o -name 'libpython*' | grep .; then
    echo "The root has Python, so it would prove nothing." >&2
    exit 1
fi

rm -rf "$root/opt/mazeapp" "$root/tmp/user"
tar -xzf "$archive" -C "$root/opt"
install -d -o 1000 "$root/tmp/user"
install -o 1000 -m 600 "$XAUTHORITY" "$root/tmp/user/.Xauthority"
inside=(chroot --userspec=1000:1000 "$root" env -i HOME=/tmp/user PATH=/usr/bin:/bin LANG=C.UTF-8)
mazeapp=/opt/mazeapp/mazeapp

"${inside[@]}" $mazeapp --version
"${inside[@]}" $mazeapp generate --size 21 --seed 1 -o /tmp/user/bare.dat
"${inside[@]}" $mazeapp convert /tmp/user/bare.dat /tmp/user/bare.png --solution
"${inside[@]}" $mazeapp convert /tmp/user/bare.dat /tmp/user/bare.pdf
"${inside[@]}" $mazeapp validate /tmp/user/bare.png
grep -q '^%PDF' "$root/tmp/user/bare.pdf"

"${inside[@]}" DISPLAY="$DISPLAY" $mazeapp /tmp/user/bare.dat &
window=$!
timeout 30 xdotool search --sync --onlyvisible --name '^bare\.dat' >/dev/null
sleep 1 # long enough for a first paint to fail
kill -0 "$window"
echo "The window opens and the commands draw, with no Python."
