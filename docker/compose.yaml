# One server, with its games in SQLite on a volume. From the repository's root:
#   docker compose -f docker/compose.yaml up --build
name: puzzled

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      PUZZLED_STORE: sqlite:/data/games.db
      PUZZLED_API_KEYS: ${PUZZLED_API_KEYS:-}
      PUZZLED_APP_KEYS: ${PUZZLED_APP_KEYS:-}
      # Large replies wait on the volume, so the container itself may be read-only.
      TMPDIR: /data
    ports:
      - "${PUBLISH:-127.0.0.1:8080}:8080"
    volumes:
      - games:/data
    restart: unless-stopped

volumes:
  games:
