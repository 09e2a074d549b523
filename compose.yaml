# `docker compose up -d` serves at http://127.0.0.1:8080. See docs/hosting.md.
services:
  hoofbeat:
    build: .
    restart: unless-stopped
    # Longer than the server takes to give up storing, so that it can say so.
    stop_grace_period: 30s
    ports:
      # "8080:8080" lets other machines in.
      - "127.0.0.1:8080:8080"
    volumes:
      - data:/home/node/data
    # Passed on if they are set in the shell or in .env.
    environment:
      - PUBLIC_URL
      - HOOFBEAT_TRUST_PROXY
      - HOOFBEAT_METRICS_TOKEN
      - HOOFBEAT_ALLOW_ORIGIN

volumes:
  data:
