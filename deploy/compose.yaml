# One server on SQLite: docker compose -f deploy/compose.yaml up -d
name: arcade

services:
  arcade:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    environment:
      ARCADE_PUBLIC_ADDRESS: ${PUBLIC_ADDRESS:-localhost:23234}
      ARCADE_HTTP: ":8080"
    ports:
      - "23234:23234"
      - "8080:8080"
    volumes:
      - data:/data
    logging:
      driver: local # which rotates; the default grows for ever
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
