# One server on SQLite: docker compose -f deploy/compose.yaml up -d
name: arcade

services:
  arcade:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    env_file:
      - path: .env # for any other ARCADE_ setting
        required: false
    environment:
      ARCADE_PUBLIC_ADDRESS: ${PUBLIC_ADDRESS:-localhost:23234}
      ARCADE_HTTP: ":8080"
      ARCADE_METRICS: 127.0.0.1:9090 # so that the health check also asks the database
    ports:
      - "23234:23234"
      - "8080:8080"
    volumes:
      - data:/data
    logging:
      driver: local # which rotates; the default grows for ever
    read_only: true
    tmpfs: ["/tmp:mode=1777"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
