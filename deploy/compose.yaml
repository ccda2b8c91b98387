# The service, Valkey, Prometheus and Grafana on one machine, reachable from that machine alone:
#   docker compose -f deploy/compose.yaml up --build
name: pinnacolo

x-image: &image
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  # Makes the sealing key on the first start. The volume keeps it, and so keeps games playable.
  keygen:
    <<: *image
    # A new volume belongs to root. The service reads the file through its group.
    user: "0:65532"
    network_mode: none
    entrypoint: [sh, -c]
    command: ["umask 027; test -s /keys/sealing || pinnacolo keygen > /keys/sealing"]
    volumes: ["keys:/keys"]

  pinnacolo:
    <<: *image
    depends_on:
      keygen:
        condition: service_completed_successfully
      valkey:
        condition: service_started
    environment:
      PINNACOLO_KEY_FILE: /keys/sealing
      PINNACOLO_LEDGER: redis://valkey:6379
    networks: [default, ledger]
    volumes: ["keys:/keys:ro"]
    tmpfs: [/tmp]
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:50051:50051", "127.0.0.1:9464:9464"]
    healthcheck:
      test:
        - CMD
        - python3
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:9464/readyz")
      interval: 10s
    stop_grace_period: 30s
    restart: unless-stopped

  # The ledger of binding games. Each action is on disk before it is answered.
  valkey:
    image: valkey/valkey:9.1.0
    command: [valkey-server, --appendonly, "yes", --appendfsync, always]
    # It has no password, so only the service shares its network.
    networks: [ledger]
    volumes: ["ledger:/data"]
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    volumes:
      - ./monitoring/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./monitoring/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.3.1
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/pinnacolo.json
    volumes:
      - ./monitoring/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/pinnacolo.yaml:ro
      - ./monitoring/grafana-provider.yaml:/etc/grafana/provisioning/dashboards/pinnacolo.yaml:ro
      - ./monitoring/dashboard.json:/etc/grafana/dashboards/pinnacolo.json:ro
    ports: ["127.0.0.1:3000:3000"]
    restart: unless-stopped

networks:
  ledger:
    internal: true

volumes:
  keys:
  ledger:
  prometheus:
