# A whole installation on one host. docs/operators/install.md explains it.
name: durak

x-settings: &settings
  DATABASE_URL: postgres://durak_app:${APP_PASSWORD:?}@postgres:5432/durak
  REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379/0
  DURAK_PUBLIC_URL: ${DURAK_PUBLIC_URL:?}
  DURAK_SECRET_KEY: ${DURAK_SECRET_KEY:?}
  DURAK_SIGNING_KEY: ${DURAK_SIGNING_KEY:?}
  DURAK_TRUSTED_PROXIES: &proxy-address 172.29.0.2
  # Reachable on this network only: the port is not published.
  DURAK_METRICS_HOST: 0.0.0.0
  DURAK_METRICS_PORT: "9100"

x-durak: &durak
  image: durak
  pull_policy: never
  environment: *settings
  env_file:
    - path: settings.env
      required: false
  depends_on:
    grants: {condition: service_completed_successfully}
    redis: {condition: service_started}
  restart: unless-stopped
  init: true
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536
  logging: &logging
    driver: local  # which rotates

services:
  postgres:
    image: &postgres postgres:15-bookworm
    # An error's details and its statement can quote a row, and so a hand.
    command: [postgres, -c, max_connections=200, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      OWNER_PASSWORD: ${OWNER_PASSWORD:?}
      APP_PASSWORD: ${APP_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./roles.sql:/docker-entrypoint-initdb.d/roles.sql:ro
    healthcheck:
      # Over TCP, which stays shut until the roles have been made.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]
      interval: 2s
      retries: 60
    shm_size: 256m
    restart: unless-stopped
    stop_grace_period: 1m
    logging: *logging

  redis:
    image: redis:7-bookworm
    # It holds only hints and counters, so it keeps nothing on disk.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?}"]
    restart: unless-stopped
    logging: *logging

  migrate:
    <<: *durak
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        EXTRAS: ${EXTRAS:-}
    command: [durak, migrate]
    environment:
      <<: *settings
      DATABASE_URL: &owner postgres://durak_owner:${OWNER_PASSWORD:?}@postgres:5432/durak
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}  # where it looks for workers of an older release
    restart: "no"

  grants:
    image: *postgres
    command: [psql, --quiet, --file, /grants.sql, *owner]
    user: postgres
    volumes:
      - ./grants.sql:/grants.sql:ro
    depends_on:
      migrate: {condition: service_completed_successfully}

  web:
    <<: *durak
    command: [durak, serve, --host, 0.0.0.0, --port, "8000"]
    deploy:
      replicas: ${WEB_NODES:-2}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/readyz")
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *durak
    command: [durak, worker, --queue, default]

  search:
    <<: *durak
    command: [durak, worker, --queue, search]

  beat:
    <<: *durak
    command: [durak, beat]

  proxy:
    image: caddy:2
    # Caddy would take a final slash for a path, and serve nothing else.
    command:
      - sh
      - -c
      - >-
        DURAK_PUBLIC_URL=$$(echo $$DURAK_PUBLIC_URL | sed 's|/*$$||')
        exec caddy run --config /etc/caddy/Caddyfile
    environment:
      DURAK_PUBLIC_URL: ${DURAK_PUBLIC_URL:?}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: *proxy-address
      public:
    ulimits:
      nofile: 262144
    restart: unless-stopped
    logging: *logging

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.0.0/24
          gateway: 172.29.0.1
          ip_range: 172.29.0.128/25  # so that nothing else is given the proxy's address
  # Without IPv6 on the proxy, Docker relays IPv6 players to it, all from one address of its own.
  public:
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.29.1.0/24
        - subnet: fd6b:3c1e:92d4::/64

volumes:
  certificates:
  postgres:
