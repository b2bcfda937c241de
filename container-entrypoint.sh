#!/bin/sh
# Runs the container's command as the owner of the working directory, so that new files belong to that user.
# Under rootless Podman and Docker Desktop that owner is root, which they map to the host's user.
set -eu
uid=$(stat --format=%u .)
gid=$(stat --format=%g .)
if [ "$(id -u)" = 0 ] && [ "$uid" != 0 ]; then
  HOME=$(mktemp --directory)
  export HOME
  chown "$uid:$gid" "$HOME"
  exec setpriv --reuid="$uid" --regid="$gid" --clear-groups -- "$@"
fi
exec "$@"
