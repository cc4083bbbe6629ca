# Two servers on one PostgreSQL, behind HAProxy. The password goes into a URL, so keep to letters and digits:
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > deploy/cluster/.env
#   docker compose -f deploy/cluster/compose.yaml up -d
name: arcade-cluster

x-server: &server
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    ARCADE_DATABASE: postgres://arcade:${POSTGRES_PASSWORD:?put a password in deploy/cluster/.env}@postgres/arcade?sslmode=disable
    ARCADE_PUBLIC_ADDRESS: ${PUBLIC_ADDRESS:-localhost:23234}
    ARCADE_PROXY_PROTOCOL: 172.29.0.2 # the balancer, and nobody else
    ARCADE_HTTP: ":8080"
    ARCADE_HTTP_PROXIES: 172.29.0.2
    ARCADE_METRICS: ":9090"
  logging:
    driver: local # which rotates; the default grows for ever
  read_only: true
  tmpfs: ["/tmp:mode=1777"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  one: *server
  two: *server

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: arcade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in deploy/cluster/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, arcade]
      interval: 2s
      retries: 30

  balancer:
    image: haproxy:3.0
    restart: unless-stopped
    depends_on: [one, two]
    ports:
      - "23234:23234"
      - "8080:8080"
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    networks:
      default:
        ipv4_address: 172.29.0.2

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.0.0/24
          ip_range: 172.29.0.128/25 # keeps the others off the balancer's address

volumes:
  postgres:
