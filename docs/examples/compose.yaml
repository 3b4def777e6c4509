# POSTGRES_PASSWORD=… docker compose -f docs/examples/compose.yaml up
name: mia

services:
  api:
    build: ../..
    ports: ["127.0.0.1:8000:8000"]
    environment:
      MIA_DATABASE_URL: postgresql://mia@database/mia
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
      # These are optional. `mia-api keys generate` prints a key and a webhook secret.
      MIA_API_KEY: ${MIA_API_KEY:-}
      MIA_WEBHOOK_URL: ${MIA_WEBHOOK_URL:-}
      MIA_WEBHOOK_SECRET: ${MIA_WEBHOOK_SECRET:-}
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: mia
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the image's first start runs a server that listens only on its socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "mia"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  games:
