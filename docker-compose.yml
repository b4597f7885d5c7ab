# docs/operations.md says how to run this.
services:
  proxy:
    image: nginx:1.30-alpine
    user: nginx
    command: [nginx, -p, /tmp, -c, /etc/codebreaker/nginx.conf, -e, stderr]
    volumes:
      - ./deploy:/etc/codebreaker:ro
    ports:
      - "${CODEBREAKER_PORT:-127.0.0.1:8000}:8080"
    depends_on:
      api:
        condition: service_healthy
    restart: unless-stopped

  api:
    build: .
    # A container sees all of its host's cores, so the default would be too many.
    command: [codebreaker, serve, --host, 0.0.0.0, --workers, "${CODEBREAKER_WORKERS:-2}"]
    environment:
      CODEBREAKER_DATABASE_URL: postgresql://codebreaker@db/codebreaker
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, for example in .env}
      CODEBREAKER_RATE_LIMIT_STORAGE: redis://limits:6379
      CODEBREAKER_TRUSTED_PROXIES: ${CODEBREAKER_TRUSTED_PROXIES:-1}
      CODEBREAKER_RATE_LIMIT: ${CODEBREAKER_RATE_LIMIT:-}
      CODEBREAKER_CORS_ORIGINS: ${CODEBREAKER_CORS_ORIGINS:-}
      CODEBREAKER_METRICS: ${CODEBREAKER_METRICS:-}
      SCRIPT_NAME: ${SCRIPT_NAME:-}
    depends_on:
      db:
        condition: service_healthy
      limits:
        condition: service_started
    stop_grace_period: 30s
    restart: unless-stopped

  db:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: codebreaker
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, for example in .env}
    command: [postgres, -c, max_connections=200]
    volumes:
      - games:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP: while it sets itself up, the image runs a server on its socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, codebreaker]
      interval: 5s
      retries: 12
    restart: unless-stopped

  limits:
    image: valkey/valkey:8-alpine
    # Counts are worth nothing after an hour, so they are kept in bounded memory alone.
    command: [valkey-server, --save, "", --maxmemory, 128mb, --maxmemory-policy, allkeys-lru]
    restart: unless-stopped

networks:
  default:
    driver_opts:
      # Docker publishes on this address when CODEBREAKER_PORT is only a port number. Without the
      # option, it would publish plain HTTP on every interface.
      com.docker.network.bridge.host_binding_ipv4: 127.0.0.1

volumes:
  games:
