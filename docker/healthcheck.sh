#!/bin/bash
# Succeeds if the server answers /healthz. Bash opens the socket, so the image needs no curl.
# It sees PUZZLED_HOST, PUZZLED_PORT and PORT but not the server's flags, so set those, not --port.
set -eu

host=${PUZZLED_HOST:-127.0.0.1}
case $host in
0.0.0.0) host=127.0.0.1 ;;
::) host=::1 ;;
esac

# The port that entrypoint.sh chooses.
port=${PUZZLED_PORT:-}
[[ $port && $port != tcp://* ]] || port=${PORT:-8080}

exec 3<>"/dev/tcp/$host/$port"
printf 'GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n' >&3
read -r -t 2 _ status _ <&3
[[ $status == 200 ]]
