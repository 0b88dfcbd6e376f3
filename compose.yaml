# Puts the game on the internet, with HTTPS. On a machine that the domain points to:
#
#   DOMAIN=games.example.org docker compose up --detach --build
name: sambiki

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the name that points to this machine}
    volumes:
      - ./packaging/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  game:
    build:
      context: .
      dockerfile: Containerfile
    restart: unless-stopped
    # The server believes X-Forwarded-For only from loopback, so it shares Caddy's network.
    network_mode: service:caddy
    depends_on:
      caddy:
        condition: service_started
        restart: true
    command: [serve, --data, /data, --public-url, "https://${DOMAIN}/"]
    # The server waits up to a minute for the answers that it owes.
    stop_grace_period: 70s
    volumes:
      - games:/data

volumes:
  certificates:
  games:
