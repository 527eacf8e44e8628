# Grimuar on PostgreSQL, for a proxy on the same machine. docs/hosting.md says what to put in .env.
services:
  app:
    build: .
    command: serve --host 0.0.0.0 --workers 2
    environment:
      DATABASE_URL: postgresql://grimuar:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/grimuar
      GRIMUAR_PUBLIC_URL: ${GRIMUAR_PUBLIC_URL:-}
      GRIMUAR_INVITE_ONLY: ${GRIMUAR_INVITE_ONLY:-0}
      GRIMUAR_ACTIONS_PER_MINUTE: ${GRIMUAR_ACTIONS_PER_MINUTE:-}
      GRIMUAR_SIGNUPS_PER_HOUR: ${GRIMUAR_SIGNUPS_PER_HOUR:-}
      GRIMUAR_NOTICE_DELAY: ${GRIMUAR_NOTICE_DELAY:-}
      GRIMUAR_TELEGRAM_TOKEN: ${GRIMUAR_TELEGRAM_TOKEN:-}
      GRIMUAR_TELEGRAM_API: ${GRIMUAR_TELEGRAM_API:-}
      HTTPS_PROXY: ${HTTPS_PROXY:-}
      # The proxy's requests come from Docker's gateway, and only this machine can reach the port.
      FORWARDED_ALLOW_IPS: "*"
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: grimuar
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username grimuar
      interval: 5s
    restart: unless-stopped

volumes:
  database:
