#!/bin/bash
# Starts the server, on PORT if nothing else names a port: Cloud Run, Heroku and Render set that.
# Kubernetes sets PUZZLED_PORT to tcp://... for a service named puzzled, which names none.
set -eu

[[ ${PUZZLED_PORT:-} && $PUZZLED_PORT != tcp://* ]] || export PUZZLED_PORT=${PORT:-}
exec puzzled "$@"
