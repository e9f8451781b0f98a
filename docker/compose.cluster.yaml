# nginx in front of two servers that share their games through Valkey. From the repository's root:
#   docker compose -f docker/compose.cluster.yaml up --build
name: puzzled-cluster

x-server: &server
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    PUZZLED_STORE: redis://valkey:6379
    PUZZLED_API_KEYS: ${PUZZLED_API_KEYS:-}
    PUZZLED_APP_KEYS: ${PUZZLED_APP_KEYS:-}
    # Only nginx is published, and it replaces the X-Forwarded-For that a client sends.
    PUZZLED_TRUST_PROXY: 0.0.0.0/0,::/0
  depends_on:
    valkey:
      condition: service_healthy
  restart: unless-stopped

# nginx looks up the servers' addresses once, so it restarts when Compose replaces one.
x-upstream: &upstream
  condition: service_healthy
  restart: true

services:
  nginx:
    image: nginx:stable-alpine
    ports:
      - "${PUBLISH:-127.0.0.1:8080}:8080"
    volumes:
      - ./nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      server-1: *upstream
      server-2: *upstream
    restart: unless-stopped

  server-1: *server
  server-2: *server

  valkey:
    image: valkey/valkey:8-alpine
    # With `always`, a change is on disk before it is answered.
    command: [valkey-server, --appendonly, "yes", --appendfsync, always]
    volumes:
      - games:/data
    healthcheck:
      # While it loads its file, it answers with an error.
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]
      interval: 2s
      start_period: 5m
    restart: unless-stopped

volumes:
  games:
